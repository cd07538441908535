import * as z from "zod";
import { ID_PATTERN } from "#core/model/addresses.ts";
import { slugOf } from "#core/text/fold.ts";
import { quoted, type Report } from "./problem-log.ts";

const ID_RULE = "lower-case letters a to z, digits and single hyphens";

export const idSchema = z.string().regex(ID_PATTERN, `may hold only ${ID_RULE}`);

/** Checks an id that comes from the name of a file or folder. */
export function checkId(
  id: string,
  kind: "rule" | "game" | "document",
  reserved: readonly string[],
  report: Report,
): void {
  const rename = (name: string): string =>
    kind === "rule" ? `Rename the file to ${name}.md.` : `Rename the folder to ${name}.`;
  if (!ID_PATTERN.test(id)) {
    report(1, "malformed-id", `The ${kind} id ${quoted(id)} may hold only ${ID_RULE}.`, rename(slugOf(id) || kind));
  } else if (reserved.includes(id)) {
    report(1, "reserved-id", `The ${kind} id "${id}" is taken by a page of the app.`, rename(`${id}-1`));
  }
}

/** Keeps the first entry of each id in a YAML list, with its place in that list. */
export function uniqueEntries<Entry extends { id: string }>(
  entries: Entry[],
  lineAt: (index: number) => number,
  report: Report,
): (Entry & { index: number })[] {
  const firstIndex = new Map<string, number>();
  return entries.flatMap((entry, index) => {
    const first = firstIndex.get(entry.id);
    if (first === undefined) {
      firstIndex.set(entry.id, index);
      return [{ ...entry, index }];
    }
    const message = `The id ${quoted(entry.id)} is already used on line ${lineAt(first)}.`;
    report(lineAt(index), "duplicate-id", message, "Give one of the two another id.");
    return [];
  });
}
