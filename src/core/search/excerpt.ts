import type { Range } from "./runs.ts";

const LEAD_IN = 60;

export function sentencesOf(text: string): Range[] {
  const starts = [
    0,
    ...Array.from(text.matchAll(/[.!?][”")]? (?=\p{Lu})/gu), (match) => match.index + match[0].length),
  ];
  return starts.map((start, place) => ({ start, end: (starts[place + 1] ?? text.length + 1) - 1 }));
}

/** A range as it is or, if it is much longer than `longest`, the whole words around its first mark. */
export function shortened(text: string, range: Range, marks: Range[], longest: number): Range {
  if (range.end - range.start <= longest + LEAD_IN) return range;
  const match = marks.find((mark) => mark.start >= range.start && mark.end <= range.end);
  const isLate = match && match.end > range.start + longest - LEAD_IN;
  const start = isLate
    ? Math.min(match.start, text.indexOf(" ", match.start - LEAD_IN) + 1 || match.start)
    : range.start;
  if (range.end <= start + longest + LEAD_IN) return { start, end: range.end };
  const space = text.lastIndexOf(" ", start + longest);
  return { start, end: space > start + LEAD_IN ? space : start + longest };
}
