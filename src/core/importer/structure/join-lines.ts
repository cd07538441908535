import { breaksOff, endsSentence, type SourceLine, startsLower } from "#core/importer/line.ts";
import { concat, type Styled, slice, styled } from "#core/importer/styled.ts";

const ABBREVIATION = /(?:^|[ (])(?:np|tzn|tzw|tj|ww|zob|por|pkt|str|rozdz|maks|min|ok|m\.in|e\.g|i\.e|cf|vs)\.$/;

/** Whether a line carries on the paragraph above it. Copied text has empty lines inside sentences, too. */
export function continues(above: SourceLine, line: SourceLine): boolean {
  const end = above.text.slice(-12);
  if (above.role || line.role || !/[\p{L}\d]/u.test(above.text) || /^[-–—]$/.test(line.text)) return false;
  if (ABBREVIATION.test(end)) return true;
  if (startsLower(line.text)) return line.gap === 0 || !/[.!?]$/.test(end);
  if (endsSentence(end)) return line.gap === 0 && above.full && !/[?:]$/.test(end);
  if (/(?:,| [aiouwz]|\p{L}[-\u00AD])$/u.test(end)) return line.gap === 0 || above.full;
  if (line.gap === 0) return above.full;
  return breaksOff(above) && (line.full || endsSentence(line.text));
}

/** Words that the document writes with a hyphen inside a line, and so keep it at a line's end. */
export function hyphenatedWords(lines: SourceLine[]): Set<string> {
  const found = lines.flatMap(({ text }) =>
    text.includes("-") ? (text.match(/(?<!\p{L})\p{L}+-\p{L}+/gu) ?? []) : [],
  );
  return new Set(found.map((word) => word.toLowerCase()));
}

export function joinLines(lines: Styled[], hyphenated: ReadonlySet<string> = new Set()): Styled {
  return concat(
    lines.flatMap((line, index) => {
      const next = lines[index + 1]?.text;
      if (line.text.endsWith("\u00AD")) return [slice(line, 0, -1)];
      if (next === undefined || line.text === "") return [line];
      const end = line.text.slice(-40);
      if (/\d[-–]$/.test(end) && /^\d/.test(next)) return [line];
      const stem = end.endsWith("-") ? /\p{L}+-$/u.exec(end)?.[0] : undefined;
      // "krótko- i dalekodystansowa" leaves its hyphen hanging on purpose.
      if (!stem || /^(?:i|lub|oraz|albo|and|or) /.test(next)) return [line, styled(" ")];
      // Polish repeats a word's own hyphen on the next line.
      if (/^-\p{L}/u.test(next)) return [slice(line, 0, -1)];
      const ending = /^\p{L}+/u.exec(next)?.[0] ?? "";
      const sameCase = startsLower(ending) || (stem + ending === (stem + ending).toUpperCase() && ending !== "");
      return [sameCase && !hyphenated.has((stem + ending).toLowerCase()) ? slice(line, 0, -1) : line];
    }),
  );
}
