import type { Range } from "./runs.ts";

/** About four lines on a phone. */
const LONGEST = 200;
const LEAD_IN = 60;

function sentencesOf(text: string): Range[] {
  const starts = [0, ...Array.from(text.matchAll(/[.!?] (?=\p{Lu})/gu), (match) => match.index + 2)];
  return starts.map((start, place) => ({ start, end: (starts[place + 1] ?? text.length + 1) - 1 }));
}

/** The part of a passage to quote: the sentence worth most, and those after it while they fit. */
export function excerptOf(text: string, marks: Range[], worth: (sentence: string) => number): Range {
  if (text.length <= LONGEST) return { start: 0, end: text.length };
  const sentences = sentencesOf(text).map((range) => ({ ...range, worth: worth(text.slice(range.start, range.end)) }));
  const best = sentences.reduce((first, second) => (second.worth > first.worth ? second : first));
  const end = sentences.findLast((sentence) => sentence.end <= best.start + LONGEST)?.end ?? 0;
  if (end >= best.end) return { start: best.start, end };

  // One sentence is too long: keep whole words around its first match.
  const match = marks.find((mark) => mark.start >= best.start && mark.end <= best.end);
  const isLate = match && match.end > best.start + LONGEST - LEAD_IN;
  const start = isLate
    ? Math.min(match.start, text.indexOf(" ", match.start - LEAD_IN) + 1 || match.start)
    : best.start;
  if (best.end <= start + LONGEST + LEAD_IN) return { start, end: best.end };
  const space = text.lastIndexOf(" ", start + LONGEST);
  return { start, end: space > start + LEAD_IN ? space : start + LONGEST };
}
