import type { SourceLine } from "#core/importer/line.ts";
import { slice, trim } from "#core/importer/styled.ts";
import { DOTTED, leadingSections, OTHER_NUMBER_WORD, REFERENCE_WORD } from "./section-numbers.ts";

const AFTER_SENTENCE = new RegExp(
  String.raw`(?<=[.!?]["”)]? )(?:\[(${DOTTED})\](?= ["„“]?\p{Lu}|$)|(${DOTTED})\.?(?= ["„“]?\p{Lu}))`,
  "gu",
);

/** Whether a number is the very next after another: 5.3 after 5.2, 5.2.4 or 5.2a, and 5.2.1 after 5.2. */
function comesNext(last: string, number: string): boolean {
  const parts = number.split(".").map(Number);
  const before = last.split(".").map((part) => Number.parseInt(part, 10));
  return parts.every((part, level) => part === (before[level] ?? 0) + (level === parts.length - 1 ? 1 : 0));
}

/** Breaks a line where a sentence is followed by the next rule's number, unless that number opens a line elsewhere. */
export function breakAtRunOnNumbers(lines: SourceLine[]): SourceLine[] {
  const leading = lines.map(({ text, role }) => (role === "row" ? undefined : leadingSections(text)?.sections));
  const opened = new Set(leading.flatMap((sections) => sections ?? []));
  let last: string | undefined;
  return lines.flatMap((line, index) => {
    last = leading[index]?.at(-1) ?? last;
    if (last === undefined || (line.role && line.role !== "paragraph")) return [line];
    const places = [0];
    for (const { 1: bracketed, 2: bare, index: at } of line.text.matchAll(AFTER_SENTENCE)) {
      const number = bracketed ?? bare ?? "";
      const before = line.text.slice(Math.max(0, at - 24), at);
      const isCited = REFERENCE_WORD.test(before) || OTHER_NUMBER_WORD.test(before);
      if (opened.has(number) || !comesNext(last, number) || (isCited && !bracketed)) continue;
      places.push(at);
      last = number;
    }
    if (places.length === 1) return [line];
    return places.map((from, part) => ({
      ...line,
      ...trim(slice(line, from, places[part + 1])),
      gap: part === 0 ? line.gap : 1,
      full: line.full && part === places.length - 1,
    }));
  });
}
