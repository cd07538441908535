import type { Doubt } from "#core/model/draft.ts";
import { compareSections } from "#core/model/sections.ts";
import { isCapitalsHeading, isChapterLabel } from "./headings.ts";
import { isScrambled, isScrap } from "./parts.ts";
import type { Piece } from "./piece.ts";
import { sectionDepth, topLevel } from "./section-numbers.ts";

/** A heading, question or numbered paragraph with the text below it. */
export interface Unit {
  /** Missing for text above the first heading and for a numbered paragraph. */
  head?: Piece;
  sections: string[];
  line: number;
  pieces: Piece[];
  doubts: Doubt[];
  /** Smaller is higher in the outline. */
  rank: number;
  children: Unit[];
}

export const RANK = { part: 1, numbered: 10, capitals: 20, plain: 21, question: 30 } as const;
const PAGE_BREAK_GAP = 3;

function unitsOf(pieces: Piece[]): Unit[] {
  const units: Unit[] = [];
  for (const piece of pieces) {
    const head = piece.kind === "heading" || piece.kind === "question" ? piece : undefined;
    const open = units.at(-1);
    // A number that is printed twice above one text starts one rule.
    const repeats = !open?.head && open?.pieces.length === 0 && open.sections.join() === piece.sections.join();
    if (repeats) units.pop();
    if (head || repeats || piece.sections.length > 0 || !open) {
      const doubts = piece.doubt ? [piece.doubt] : [];
      units.push({ head, sections: piece.sections, line: piece.line, pieces: [], doubts, rank: 0, children: [] });
    }
    if (!head && piece.text !== "") units.at(-1)?.pieces.push(piece);
  }
  return units;
}

function ascends(...numbers: string[]): boolean {
  return numbers.slice(1).every((number, index) => compareSections(numbers[index] ?? "", number) < 0);
}

/** A guessed heading above the scraps of a table is one more scrap. */
function withoutFalseHeadings(units: Unit[]): Unit[] {
  const kept: Unit[] = [];
  for (const unit of units) {
    const { head, pieces, sections, doubts } = unit;
    const isGuess =
      head?.kind === "heading" &&
      head.depth === undefined &&
      sections.length + doubts.length === 0 &&
      !isCapitalsHeading(head.text) &&
      !isChapterLabel(head.text);
    const open = kept.at(-1);
    if (
      open &&
      isGuess &&
      head.gap < PAGE_BREAK_GAP &&
      (isScrambled(pieces) || (pieces.length > 0 && pieces.every(isScrap)))
    ) {
      for (const piece of [{ ...head, kind: "paragraph" as const }, ...pieces]) open.pieces.push(piece);
    } else kept.push(unit);
  }
  return kept;
}

/** In a document that keeps its sections in order, one that fits between neither neighbour may be misread. */
function doubtStrayNumbers(units: Unit[]): void {
  const numbered = units.filter(({ sections }) => sections.length === 1 && /^\d/.test(sections[0] ?? ""));
  const numbers = numbered.map(({ sections }) => sections[0] ?? "");
  const falls = numbers.filter((number, index) => compareSections(numbers[index - 1] ?? "0", number) > 0).length;
  if (falls > numbers.length * 0.4) return;
  let last = "0";
  numbers.forEach((number, index) => {
    const [next = last, second = last, third = last] = numbers.slice(index + 1, index + 4);
    const stray =
      (ascends(last, next) && (ascends(number, last) || ascends(next, number))) || ascends(last, second, third, number);
    if (stray) numbered[index]?.doubts.push({ kind: "section", text: number });
    else last = number;
  });
}

function guessRank(unit: Unit, next: Unit | undefined, lastSection: string | undefined): number {
  const { head, sections } = unit;
  if (head && isChapterLabel(head.text) && sections.length === 0) return RANK.part;
  if (sections[0]) return RANK.numbered + sectionDepth(sections[0]);
  if (!head) return RANK.question;
  if (head.kind === "question") return RANK.question;
  if (head.doubt) return RANK.numbered + (/\.\S/.test(head.text.slice(0, 3)) ? 2 : 1);
  const comes = next?.sections[0];
  const staysInChapter = !!comes && !!lastSection && topLevel(comes) === topLevel(lastSection);
  const opensSections = unit.pieces.length === 0 && !!comes && !staysInChapter && next.doubts.length === 0;
  if (opensSections || (head.gap >= PAGE_BREAK_GAP && !staysInChapter)) return RANK.part;
  return isCapitalsHeading(head.text) ? RANK.capitals : RANK.plain;
}

function contains(parent: Unit, unit: Unit): boolean {
  if (!parent.head || parent.head.kind === "question")
    return unit.head?.kind === "question" && !parent.head && parent.sections.length > 0 && unit.sections.length === 0;
  const [own, other] = [parent.sections[0], unit.sections[0]];
  if (own && other && (topLevel(own) !== topLevel(other) || parent.rank >= unit.rank)) return false;
  if (own && other) return parent.rank === RANK.numbered + 1 || other.startsWith(own);
  const [outer, inner] = [parent.head.depth, unit.head?.depth];
  if (outer !== undefined) return inner === undefined || outer < inner;
  if (inner !== undefined) return false;
  // A heading with no text of its own can only be there for what follows it.
  const isBare = parent.pieces.length === 0 && parent.children.every(({ rank }) => rank === unit.rank);
  return parent.rank < unit.rank || (isBare && !own && parent.children.length === 0 && unit.rank >= RANK.capitals);
}

/** Arranges the pieces into a tree by stated levels, section numbers and the look of headings. */
export function outlineOf(pieces: Piece[]): Unit[] {
  const units = withoutFalseHeadings(unitsOf(pieces));
  doubtStrayNumbers(units);
  const roots: Unit[] = [];
  const path: Unit[] = [];
  let lastSection: string | undefined;
  // Headings after the last of the numbered paragraphs open appendices, which are no part of its chapter.
  const lastNumbered = units.findLast(({ sections }) => sections.length > 0);
  units.forEach((unit, index) => {
    if (
      lastNumbered &&
      !lastNumbered.head &&
      units[index - 1] === lastNumbered &&
      unit.head?.kind === "heading" &&
      unit.head.depth === undefined
    ) {
      path.length = Math.max(
        0,
        path.findIndex(({ sections }) => sections.length > 0),
      );
    }
    unit.rank = guessRank(unit, units[index + 1], lastSection);
    lastSection = unit.sections[0] ?? lastSection;
    while (path.length > 0 && (path.length > 8 || !contains(path.at(-1) as Unit, unit))) path.pop();
    const siblings = path.at(-1)?.children ?? roots;
    const before = siblings.at(-1);
    // A heading with nothing below it names the numbered paragraph that follows.
    if (!unit.head && before?.head && before.sections.length + before.pieces.length + before.children.length === 0)
      unit.head = siblings.pop()?.head;
    siblings.push(unit);
    path.push(unit);
  });
  return roots;
}
