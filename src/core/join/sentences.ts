/** A run of characters in a text. */
export interface TextRange {
  start: number;
  end: number;
}

const QUOTE_MARK = /["“”„«»]/g;
const SINGLY_QUOTED = /(?<=^|[\s(])[‘'‚](\S(?:.{0,2000}?\S)??)[’'](?=$|[\s.,:;)])/g;
/** After these a full stop ends no sentence. */
const ABBREVIATION = /(?:^|[\s(])(?:np|tzn|tzw|tj|zob|por|str|s|pkt|rozdz|ok|m\.in|e\.g|i\.e|eg|ie|cf|vs|pp?)\.$/i;

/** The outermost quotations, with their marks. The mark in `2" away` is an inch, known by being one too many. */
export function quotationsIn(text: string): TextRange[] {
  const marks = Array.from(text.matchAll(QUOTE_MARK), ({ 0: mark, index }) => ({
    index,
    opens: mark === "„" || (/^$|[\s([]/.test(text.charAt(index - 1)) && /\S/.test(text.charAt(index + 1))),
  }));
  let surplus = marks.length - 2 * marks.filter(({ opens }) => opens).length;
  const found: TextRange[] = [];
  const open: number[] = [];
  for (const { index, opens } of marks) {
    if (opens) open.push(index);
    else if (open.length === 0 || (surplus > 0 && /[\d½]/.test(text.charAt(index - 1)))) surplus -= 1;
    else {
      const start = open.pop() ?? 0;
      if (open.length === 0) found.push({ start, end: index + 1 });
    }
  }
  if (marks.some(({ opens }) => opens)) return found;
  return Array.from(text.matchAll(SINGLY_QUOTED), ({ 0: all, index }) => ({ start: index, end: index + all.length }));
}

/** A text's sentences. None ends inside one of `unbroken`. */
export function sentencesIn(text: string, unbroken: TextRange[] = []): TextRange[] {
  const sentences: TextRange[] = [];
  let start = 0;
  for (const { 0: stop, index } of text.matchAll(/[.!?]["”’)]*\s+(?=[\p{Lu}\d„“"(+])/gu)) {
    const end = index + stop.trimEnd().length;
    const isInside = unbroken.some((range) => range.start < end && end < range.end);
    if (isInside || ABBREVIATION.test(text.slice(Math.max(0, index - 8), index + 1))) continue;
    sentences.push({ start, end });
    start = index + stop.length;
  }
  return start < text.length ? [...sentences, { start, end: text.length }] : sentences;
}
