/** An unbroken run of a word's letters. Lines count from 1. */
export interface Part {
  text: string;
  line: number;
  column: number;
}

/** A word as OCR printed it, with the digits and signs that may stand for its letters. */
export interface PrintedWord {
  text: string;
  /** Two or more if it is hyphenated at a line's end or has soft hyphens. */
  parts: Part[];
  /** It is part of something longer: an address, a word whose other half is elsewhere or whose last letter became a bar. */
  isScrap: boolean;
  /** Nothing but white space parts it from the word before. */
  follows: boolean;
}

const WORD = /[\p{L}\p{M}\d$§¢€]+/gu;
// A bracket that closes nothing is a j.
const WORD_WITH_BRACKET = /[\p{L}\p{M}\d$§¢€][\p{L}\p{M}\d$§¢€\]]*/gu;
const JOINED_BEFORE = /[\p{L}\d][.@_'’]$|:\/\/$/u;
const JOINED_AFTER = /^[.@_'’][\p{L}\d]|^[-\u00AD](?![\p{L}\d])|^:\/\//u;
const HYPHEN = /^[-\u00AD]\s*$/;

export function printedWords(lines: string[]): PrintedWord[] {
  const words: PrintedWord[] = [];
  let gap = "";
  let inBrackets = false;
  for (const [index, line] of lines.entries()) {
    let end = 0;
    const opens = line.lastIndexOf("[");
    const pattern = inBrackets || opens >= 0 ? WORD : WORD_WITH_BRACKET;
    if (opens >= 0 || line.includes("]")) inBrackets = opens > line.lastIndexOf("]");
    for (const { 0: text, index: column } of line.matchAll(pattern)) {
      const part = { text, line: index + 1, column };
      const last = words.at(-1);
      const lead = line.slice(end, column);
      const continues = end === 0 ? HYPHEN.test(gap) && lead.trim() === "" : lead === "\u00AD";
      end = column + text.length;
      const isScrap =
        (last?.isScrap === true && /^[/?=&#-]$/.test(lead)) ||
        JOINED_BEFORE.test(line.slice(Math.max(0, column - 3), column)) ||
        JOINED_AFTER.test(line.slice(end, end + 3)) ||
        (line[end] === "|" && line[0] !== "|");
      if (last && continues) {
        last.text += text;
        last.parts.push(part);
        last.isScrap = isScrap;
      } else words.push({ text, parts: [part], isScrap, follows: (gap + lead).trim() === "" });
      gap = "";
    }
    // Only a line's own end can hold a hyphen, and a blank line ends a phrase.
    gap = end === 0 ? "." : line.slice(end);
  }
  return words;
}
