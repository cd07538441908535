import { MAX_TABLE_COLUMNS } from "#core/compiler/limits.ts";
import { endsSentence, wordCount } from "#core/importer/line.ts";
import { replace, slice, trim } from "#core/importer/styled.ts";
import type { TextPiece } from "./piece.ts";

/** In words: about three screens of a phone. */
const LONGEST_PART = 550;
/** In characters. */
const LONGEST_PARAGRAPH = 1600;
const LONGEST_ROW = 4000;
const LONGEST_WORD = 12;

export function wordsIn(pieces: TextPiece[]): number {
  return pieces.reduce((sum, { text }) => sum + Math.max(wordCount(text), text.length / LONGEST_WORD), 0);
}

function breakParagraph(source: TextPiece): TextPiece[] {
  const isRow = source.kind === "row";
  if (isRow && source.text.length < LONGEST_ROW && source.text.split("\t").length <= MAX_TABLE_COLUMNS) return [source];
  const piece: TextPiece = isRow
    ? { ...source, ...trim(replace(source, /\t+/g, () => " · ")), kind: "paragraph" }
    : source;
  const parts: TextPiece[] = [];
  let from = 0;
  while (from < piece.text.length) {
    const window = piece.text.slice(from, from + LONGEST_PARAGRAPH);
    const half = LONGEST_PARAGRAPH / 2;
    const breaks = [/(?<=\p{Ll}{3}[.!?]) \p{Lu}/u, / /, /[^\uDC00-\uDFFF]/].map((pattern) =>
      window.slice(half).search(pattern),
    );
    const length = window.length < LONGEST_PARAGRAPH ? window.length : half + (breaks.find((at) => at >= 0) ?? 0);
    parts.push({ ...piece, ...trim(slice(piece, from, from + length)), kind: from === 0 ? piece.kind : "paragraph" });
    from += length;
  }
  return parts;
}

/** Cuts a long text into even parts of readable size. A table that is cut repeats its head. */
export function partsOf(source: TextPiece[]): TextPiece[][] {
  const pieces = source.flatMap(breakParagraph);
  const total = wordsIn(pieces);
  const target = total / Math.ceil(total / LONGEST_PART);
  const parts: TextPiece[][] = [[]];
  let words = 0;
  let tableHead: TextPiece | undefined;
  for (const piece of pieces) {
    const last = parts.at(-1)?.at(-1);
    const inTable = piece.kind === "row" && last?.kind === "row" && piece.gap === 0;
    if (!inTable) tableHead = piece.kind === "row" ? piece : undefined;
    const isSeam = !inTable && piece.kind !== "item" && last?.kind !== "heading" && !last?.text.endsWith(":");
    const own = wordsIn([piece]);
    if (words > 0 && words + own / 2 > (isSeam ? target : LONGEST_PART)) {
      parts.push(inTable && tableHead ? [tableHead] : []);
      words = 0;
    }
    parts.at(-1)?.push(piece);
    words += own;
  }
  return parts;
}

export function isScrap({ kind, text }: TextPiece): boolean {
  return (
    kind === "paragraph" && text.length < 60 && /[\p{L}\d]/u.test(text) && !endsSentence(text) && !/\p{L}: /u.test(text)
  );
}

/** Many short paragraphs that are no sentences are what is left of a table or of interleaved columns. */
export function isScrambled(pieces: TextPiece[]): boolean {
  const paragraphs = pieces.filter(({ kind }) => kind === "paragraph");
  const scraps = paragraphs.filter(isScrap);
  return scraps.length >= 3 && scraps.length >= paragraphs.length * 0.25;
}
