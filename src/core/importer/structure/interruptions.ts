import { breaksOff, endsSentence, groupLines, type SourceLine, startsLower } from "#core/importer/line.ts";
import { continues } from "./join-lines.ts";
import { listMarker } from "./list-markers.ts";
import type { TextPiece } from "./piece.ts";
import { leadingSections } from "./section-numbers.ts";

/** A box under one of these words illustrates the text beside it, and is no rule of its own. */
const REMARK = /^(?:przykład|uwaga|wyjątek|ważne|wskazówka|example|note|exception|important|tip|hint|remember)/i;

const floats = ({ role, aside }: SourceLine): boolean => role === "picture" || role === "row" || aside !== undefined;

/** In a book that prints most of its text in frames, the frames are the text's own flow. */
export function withoutPageFrames(lines: SourceLine[]): SourceLine[] {
  const framed = lines.filter(({ aside }) => aside !== undefined).length;
  return framed > lines.length * 0.6 ? lines.map((line) => ({ ...line, aside: undefined })) : lines;
}

function resumes(above: SourceLine | undefined, line: SourceLine): boolean {
  if (!above?.box || above.role || line.role || endsSentence(above.text) || listMarker(line.text)) return false;
  return startsLower(line.text) ? above.full || /[\p{Ll},]$/u.test(above.text) : breaksOff(above) && line.full;
}

/** Moves a picture, table or box that is printed in the middle of a sentence to the end of that paragraph. */
export function afterTheirParagraphs(lines: SourceLine[]): SourceLine[] {
  const result: SourceLine[] = [];
  let waiting: SourceLine[] = [];
  let interrupts = false;
  for (const line of lines) {
    const above = result.at(-1);
    if (floats(line)) {
      waiting.push(line);
      interrupts = true;
      continue;
    }
    const opens = listMarker(line.text) || leadingSections(line.text);
    if (waiting.length > 0 && !(above && !opens && (interrupts ? resumes(above, line) : continues(above, line)))) {
      for (const float of waiting) result.push(float);
      waiting = [];
    }
    result.push(interrupts && waiting.length > 0 ? { ...line, gap: 0 } : line);
    interrupts = false;
  }
  return result.concat(waiting);
}

const opensRule = ({ kind, sections }: TextPiece): boolean =>
  kind === "heading" || kind === "question" || sections.length > 0;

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
    if (first.aside === undefined || isTitle || group.some(({ sections }) => sections.length > 0)) {
      // A heading on a panel of its own, or a numbered rule in a frame, is a part of the flow.
      if (opensRule(opening)) release(opening);
      for (const piece of group) result.push({ ...piece, aside: undefined });
    } else if (!isRemark) waiting.push(group);
    else for (const piece of group) result.push(opensRule(piece) ? { ...piece, kind: "paragraph" } : piece);
  }
  release();
  return result;
}
