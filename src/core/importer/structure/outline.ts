import { CONTENTS_TITLE } from "./contents.ts";
import { isCapitalsHeading, isChapterLabel } from "./headings.ts";
import { sectionDepth, topLevel } from "./section-numbers.ts";
import { type OutlineUnit, PAGE_BREAK_GAP } from "./units.ts";

export const RANK = { volume: 0, part: 1, numbered: 10, capitals: 20, plain: 21, question: 30 } as const;

/** In units. */
const LONGEST_DIVISION = 40;

function guessRank(unit: OutlineUnit, next: OutlineUnit | undefined, lastSection: string | undefined): number {
  const { head, sections } = unit;
  if (head && isChapterLabel(head.text)) return /^(?:część|part)/i.test(head.text) ? RANK.volume : RANK.part;
  if (sections[0]) return RANK.numbered + sectionDepth(sections[0]);
  if (!head) return RANK.question;
  if (head.kind === "question") return RANK.question;
  if (head.doubt) return RANK.numbered + (/\.\S/.test(head.text.slice(0, 3)) ? 2 : 1);
  const comes = next?.sections[0];
  const staysInChapter = !!comes && !!lastSection && topLevel(comes) === topLevel(lastSection);
  const opensSections = unit.pieces.length === 0 && !!comes && !staysInChapter && next.doubts.length === 0;
  if (opensSections || (head.gap >= PAGE_BREAK_GAP && !staysInChapter)) return RANK.part;
  return isCapitalsHeading(head.text.replace(/^\d+[.)]? /, "")) ? RANK.capitals : RANK.plain;
}

function contains(parent: OutlineUnit, unit: OutlineUnit): boolean {
  if (parent.head?.isRunIn || (CONTENTS_TITLE.test(parent.head?.text ?? "") && parent.pieces[0]?.kind === "item"))
    return false;
  if (unit.head?.isRunIn) return !!parent.head || parent.sections.length > 0 || !!parent.ownNumber;
  if (!parent.head || parent.head.kind === "question")
    return unit.head?.kind === "question" && !parent.head && parent.sections.length > 0 && unit.sections.length === 0;
  const [own, other] = [parent.rank > RANK.part ? parent.sections[0] : undefined, unit.sections[0]];
  if (own && other && (topLevel(own) !== topLevel(other) || parent.rank >= unit.rank)) return false;
  if (own && other) return parent.rank === RANK.numbered + 1 || other.startsWith(own);
  const [outer, inner] = [parent.head.depth, unit.head?.depth];
  if (outer !== undefined) return inner === undefined || outer < inner;
  if (inner !== undefined) return false;
  // A heading with no text of its own can only be there for what follows it.
  const isBare = parent.pieces.length === 0 && parent.children.length === 0;
  return parent.rank < unit.rank || (isBare && !own && unit.rank >= RANK.capitals);
}

const isUnnumbered = ({ head, sections }: OutlineUnit): boolean => head?.depth !== undefined && sections.length === 0;

/** Several typeset headings in a row between two numbered paragraphs divide the first one, and name no group of them. */
function dividesParagraph(parent: OutlineUnit, units: OutlineUnit[], index: number): boolean {
  const [own] = parent.sections;
  const [unit, next] = units.slice(index, index + 2);
  if (!own || parent.head || !unit || !isUnnumbered(unit) || unit.pieces.length === 0) return false;
  const comes = units.slice(index, index + LONGEST_DIVISION).find(({ sections }) => sections.length > 0)?.sections[0];
  const isOneOfSeveral = parent.children.length > 0 || (!!next && isUnnumbered(next));
  return isOneOfSeveral && !!comes && topLevel(comes) === topLevel(own);
}

/** A numbered unit belongs under the one whose number it extends, whatever minor headings have come between. */
function leaveMinorHeadings(path: OutlineUnit[], { sections: [number] }: OutlineUnit): void {
  const extended = ({ sections: [own], head }: OutlineUnit): boolean =>
    !!own && !!head && !!number?.startsWith(`${own.replace(/\.0$/, "")}.`);
  const owner = path.findLastIndex(extended);
  const last = path.at(-1);
  const isNamed = last && isUnnumbered(last) && last.pieces.length + last.children.length === 0;
  if (owner >= 0 && !isNamed && path.slice(owner + 1).some(isUnnumbered)) path.length = owner + 1;
}

/** Arranges units into a tree by stated levels, section numbers and the look of headings. */
export function outlineOf(units: OutlineUnit[]): OutlineUnit[] {
  const roots: OutlineUnit[] = [];
  const path: OutlineUnit[] = [];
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
    leaveMinorHeadings(path, unit);
    const holds = (parent: OutlineUnit): boolean => contains(parent, unit) || dividesParagraph(parent, units, index);
    while (path.length > 0 && (path.length > 8 || !holds(path.at(-1) as OutlineUnit))) path.pop();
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
