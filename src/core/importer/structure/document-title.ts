import { wordCount } from "#core/importer/line.ts";
import { hasStyle, REMOVED } from "#core/importer/styled.ts";
import { isChapterLabel } from "./headings.ts";
import type { TextPiece } from "./piece.ts";
import { LONGEST_TITLE } from "./titles.ts";

/** A publisher's name or a running head may stand above the title, in so many pieces. */
const MOST_ABOVE = 3;
/** A cover may hold this many, and no paragraph longer than a blurb's words. */
const MOST_ON_COVER = 14;
const LONGEST_BLURB = 40;

/** A printed page without a sentence, a list or a numbered section is a cover, if the book goes on after it. */
function standsOnCover({ place }: TextPiece, pieces: TextPiece[]): boolean {
  const onPage = pieces.filter((piece) => piece.place.pages[0] === place.pages[0]);
  const isRules = ({ kind, text, sections }: TextPiece): boolean =>
    kind === "item" || sections.length > 0 || /\p{L}{3}[.!?]$/u.test(text);
  return place.boxes.length > 0 && onPage.length < pieces.length && !onPage.some(isRules);
}

/** A heading on top is the document's title, unless it is the first of several like it. */
function titlePiece(pieces: TextPiece[]): TextPiece | undefined {
  const words = pieces.filter(({ kind }) => kind !== "picture");
  const isPrinted = words.some(({ place }) => place.boxes.length > 0);
  const prose = words.findIndex(({ text }) => wordCount(text) > LONGEST_BLURB);
  const onCover = words
    .slice(0, Math.min(MOST_ON_COVER, prose < 0 ? Infinity : prose))
    .filter(({ place }) => place.pages[0] === words[0]?.place.pages[0]);
  const depths = words
    .slice(0, Math.max(MOST_ABOVE + 1, isPrinted ? onCover.length : 0))
    .map(({ kind, depth = Infinity }) => (kind === "heading" ? depth : Infinity));
  const [first, ...rest] = words.slice(depths.indexOf(Math.min(...depths)));
  if (first?.kind !== "heading" || first.sections.length > 0 || rest.length === 0 || first.doubt) return undefined;
  if (isChapterLabel(first.text) || first.text.length > LONGEST_TITLE || hasStyle(first, REMOVED)) return undefined;
  const hasPeers = rest.some(({ kind, depth = Infinity }) => kind === "heading" && depth <= (first.depth ?? -1));
  if (!hasPeers || standsOnCover(first, pieces)) return first;
  const [next] = rest;
  if (!isPrinted) return next?.kind === "heading" ? first : undefined;
  // A printed chapter opens with its text or a lower heading, on its own page.
  const isBare = next?.kind === "heading" && (next.depth ?? Infinity) <= (first.depth ?? 0);
  return isBare || next?.place.pages[0] !== first.place.pages[0] ? first : undefined;
}

/** Takes the title out of the text. The other headings of its cover, such as an author or an edition, become text. */
export function takeTitle(pieces: TextPiece[]): { top?: TextPiece; rest: TextPiece[] } {
  const top = titlePiece(pieces);
  if (!top) return { rest: pieces };
  const at = pieces.indexOf(top);
  const [page] = top.place.pages;
  const isCover = standsOnCover(top, pieces);
  const rest = pieces.flatMap((piece, index): TextPiece[] => {
    if (piece === top) return [];
    const isCoverText = index < at || (isCover && piece.place.pages[0] === page);
    return [isCoverText && piece.kind === "heading" ? { ...piece, kind: "paragraph" } : piece];
  });
  return { top, rest };
}
