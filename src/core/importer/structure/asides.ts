import { groupLines, type SourceLine } from "#core/importer/line.ts";
import { REMARK } from "./headings.ts";
import { opensRule, type TextPiece } from "./piece.ts";

/** In a book that prints most of its text in frames, the frames are the text's own flow. */
export function withoutPageFrames(lines: SourceLine[]): SourceLine[] {
  const framed = lines.filter(({ aside }) => aside !== undefined).length;
  return framed > lines.length * 0.6 ? lines.map((line) => ({ ...line, aside: undefined })) : lines;
}

/**
 * A box with a heading of its own is read after the rule that it stands in, so that it does not take the rest of that
 * rule's text. Nor may its heading rank above the one that follows. Any other box stays where it is, set apart.
 */
export function placeBoxes(pieces: TextPiece[]): TextPiece[] {
  const result: TextPiece[] = [];
  let waiting: TextPiece[][] = [];
  const release = (next?: TextPiece): void => {
    for (const box of waiting) {
      const top = box.reduce(
        (least, { kind, depth }) => (kind === "heading" && depth ? Math.min(least, depth) : least),
        99,
      );
      const lowering = Math.max(0, (next?.kind === "heading" ? (next.depth ?? 0) : 0) - top);
      for (const piece of box) {
        const depth = piece.kind === "heading" && piece.depth ? piece.depth + lowering : piece.depth;
        result.push({ ...piece, depth, aside: undefined });
      }
    }
    waiting = [];
  };
  for (const group of groupLines(pieces, ({ aside }, [first]) => aside !== undefined && aside === first?.aside)) {
    const [first] = group as [TextPiece];
    const opening = group.find(({ kind }) => kind !== "picture") ?? first;
    const isRemark = !opensRule(opening) || (opening.sections.length === 0 && REMARK.test(opening.text));
    const isTitle = group.every(({ kind }) => kind === "heading" || kind === "picture") && opensRule(opening);
    const opensDocument = opensRule(opening) && result.every(({ kind }) => kind === "picture");
    if (first.aside === undefined || isTitle || opensDocument || group.some(({ sections }) => sections.length > 0)) {
      // A heading on a panel of its own, or a numbered rule in a frame, is a part of the flow.
      if (opensRule(opening)) release(opening);
      for (const piece of group) result.push({ ...piece, aside: undefined });
    } else if (!isRemark) waiting.push(group);
    else for (const piece of group) result.push(opensRule(piece) ? { ...piece, kind: "paragraph" } : piece);
  }
  release();
  return result;
}
