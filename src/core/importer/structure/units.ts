import { styled } from "#core/importer/styled.ts";
import type { DraftDoubt, DraftPlace } from "#core/model/draft.ts";
import { compareSections } from "#core/model/sections.ts";
import { isCapitalsHeading, isChapterLabel } from "./headings.ts";
import { isScrambled, isScrap } from "./parts.ts";
import { opensRule, type TextPiece } from "./piece.ts";

/** A heading, question or numbered paragraph with the text below it. */
export interface OutlineUnit {
  /** Missing for text above the first heading and for a numbered paragraph. */
  head?: TextPiece;
  sections: string[];
  /** A question's or paragraph's number, which says nothing of its place in the outline. */
  ownNumber?: string;
  line: number;
  /** Where its head or its number is printed. */
  place: DraftPlace;
  pieces: TextPiece[];
  doubts: DraftDoubt[];
  /** Smaller is higher in the outline. */
  rank: number;
  children: OutlineUnit[];
}

/** Errata head an entry with its page where the book has no section numbers. */
const PAGE_ENTRY = /^(?:pages?|pp?\.|pg\.?|strona|str\.) ?\d/i;

/** This many empty lines are what a page break leaves in copied text. */
export const PAGE_BREAK_GAP = 3;

export const descendants = (unit: OutlineUnit): OutlineUnit[] =>
  unit.children.flatMap((child) => [child, ...descendants(child)]);
export const isSubheading = ({ head, sections, doubts }: OutlineUnit): boolean =>
  head?.kind === "heading" && sections.length === 0 && doubts.length === 0 && !PAGE_ENTRY.test(head.text);

function cutAtStarts(pieces: TextPiece[]): OutlineUnit[] {
  const units: OutlineUnit[] = [];
  for (const piece of pieces) {
    const head = piece.kind === "heading" || piece.kind === "question" ? piece : undefined;
    const open = units.at(-1);
    // A number that is printed twice above one text starts one rule.
    const repeats = !open?.head && open?.pieces.length === 0 && open.sections.join() === piece.sections.join();
    if (repeats) units.pop();
    if (opensRule(piece) || repeats || !open) {
      const doubts = piece.doubt ? [piece.doubt] : [];
      units.push({
        head,
        sections: piece.sections,
        ownNumber: piece.ownNumber,
        line: piece.line,
        place: piece.place,
        pieces: [],
        doubts,
        rank: 0,
        children: [],
      });
    }
    if (!head && piece.text !== "") units.at(-1)?.pieces.push(piece);
  }
  return units;
}

function ascends(...numbers: string[]): boolean {
  return numbers.slice(1).every((number, index) => compareSections(numbers[index] ?? "", number) < 0);
}

/** In a document that keeps its sections in order, one that fits between neither neighbour may be misread. */
function doubtStrayNumbers(units: OutlineUnit[]): void {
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

function isGuess({ head, sections, doubts }: OutlineUnit): boolean {
  return (
    head?.kind === "heading" &&
    head.depth === undefined &&
    !head.isRunIn &&
    sections.length + doubts.length === 0 &&
    !isChapterLabel(head.text)
  );
}

/** A guessed heading among the scraps of a table is one more scrap. */
function isAmongScraps({ head, pieces }: OutlineUnit, above: TextPiece[]): boolean {
  if (!head || isCapitalsHeading(head.text) || head.gap >= PAGE_BREAK_GAP || pieces.length === 0) return false;
  const scrapsAbove = above.length - 1 - above.findLastIndex((piece) => !isScrap(piece));
  return isScrambled(pieces) || pieces.every(isScrap) || scrapsAbove > (pieces.some(isScrap) ? 0 : 1);
}

/** Turns back into text the headings that were guessed wrongly: scraps, and running heads that recur in mid-chapter. */
function withoutFalseHeadings(units: OutlineUnit[]): OutlineUnit[] {
  const counts = new Map<string | undefined, number>();
  for (const { head } of units) counts.set(head?.text, (counts.get(head?.text) ?? 0) + 1);
  const comes = (index: number): string | undefined => units[index + 1]?.sections[0];
  const restarts = (index: number): boolean => /^1(?:\.[01])?$/.test(comes(index) ?? "");
  const recurs = (unit: OutlineUnit): boolean =>
    isGuess(unit) && unit.pieces.length === 0 && (counts.get(unit.head?.text) ?? 0) > 1;
  const running = new Set(
    units
      .filter((unit, index) => recurs(unit) && comes(index) && !restarts(index) && units[index + 1]?.head)
      .map(({ head }) => head?.text),
  );
  const kept: OutlineUnit[] = [];
  units.forEach((unit, index) => {
    const open = kept.at(-1);
    const runs = recurs(unit) && running.has(unit.head?.text) && !restarts(index);
    if (open && unit.head && (runs || (isGuess(unit) && isAmongScraps(unit, open.pieces.slice(-2))))) {
      for (const piece of [{ ...unit.head, kind: "paragraph" as const }, ...unit.pieces]) open.pieces.push(piece);
    } else if (open && !unit.head && unit.pieces.length === 0) {
      // A number with no text is no rule.
      open.pieces.push({
        ...styled(unit.sections.join(", ")),
        kind: "paragraph",
        line: unit.line,
        place: unit.place,
        gap: 1,
        sections: [],
      });
    } else kept.push(unit);
  });
  return kept;
}

export function unitsOf(pieces: TextPiece[]): OutlineUnit[] {
  const units = withoutFalseHeadings(cutAtStarts(pieces));
  doubtStrayNumbers(units);
  return units;
}
