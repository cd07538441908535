import { groupLines, wordCount } from "#core/importer/line.ts";
import type { TextPiece } from "./piece.ts";

const FEWEST_PARAGRAPHS = 5;
/** In words. Shorter items are steps or components, however they are numbered. */
const SHORTEST_USUAL = 8;

/**
 * Some rulebooks number their paragraphs from 1 to the end. Items that count on from heading to heading, or that make
 * up a document without headings, are such paragraphs, and each is a rule.
 */
export function markNumberedParagraphs(pieces: TextPiece[]): TextPiece[] {
  let headings = 0;
  const items = pieces.flatMap((piece) => {
    if (piece.kind === "heading" || piece.sections.length > 0) headings++;
    const number = piece.kind === "item" && !piece.depth ? piece.marker?.number : undefined;
    return number === undefined ? [] : [{ piece, number, headings }];
  });
  const counts = groupLines(items, ({ number }, count) => number === (count.at(-1)?.number ?? 0) + 1);
  const length = (own: TextPiece[]): number => own.reduce((sum, { text }) => sum + wordCount(text), 0);
  const total = length(pieces);
  const paragraphs = new Set(
    counts.flatMap((count) => {
      const own = count.map(({ piece }) => piece);
      const crossed = (count.at(-1)?.headings ?? 0) - (count[0]?.headings ?? 0);
      const isWhole = headings < 2 && length(own) > total * 0.7;
      const isLong = own.length >= FEWEST_PARAGRAPHS && length(own) >= own.length * SHORTEST_USUAL;
      return isLong && (isWhole || (crossed > 0 && length(own) > total * 0.3)) ? own : [];
    }),
  );
  return pieces.map((piece) =>
    paragraphs.has(piece)
      ? { ...piece, kind: "paragraph", ownNumber: String(piece.marker?.number), marker: undefined }
      : piece,
  );
}
