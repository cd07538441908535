import { defineLazy } from "./lazy.ts";
import type { Pack } from "./pack.ts";

// Three quarters of a pack are values that its first page does not read. Each stands on a line of its own, and JSON has
// no other line breaks, so the file is still plain JSON and yet can be parsed a value at a time.

const apart = (value: unknown): string => `\n${JSON.stringify(value)}\n`;

function objectJson(plain: object, written: Record<string, string>): string {
  const members = Object.entries(written).map(([key, json]) => `,"${key}":${json}`);
  return `${JSON.stringify(plain).slice(0, -1)}${members.join("")}}`;
}

export function packJson({ rules, sheets, tools, ...rest }: Pack): string {
  const ruleJsons = rules.map(({ body, ...rule }) => objectJson(rule, { body: apart(body) }));
  return objectJson(rest, { rules: `[${ruleJsons.join(",")}]`, sheets: apart(sheets), tools: apart(tools) });
}

/** The same as `JSON.parse`, but what `packJson` set apart is parsed when it is first read. */
export function parsePack(json: string): Pack {
  const lines = json.split("\n");
  const pack: Pack = JSON.parse(lines.map((line, number) => (number % 2 ? number : line)).join(""));
  function parseLater<Owner extends object>(owner: Owner, key: keyof Owner): void {
    const number = owner[key];
    if (typeof number === "number") defineLazy(owner, key, () => JSON.parse(lines[number] as string));
  }
  for (const rule of pack.rules) parseLater(rule, "body");
  parseLater(pack, "sheets");
  parseLater(pack, "tools");
  return pack;
}
