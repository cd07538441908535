import { groupBy } from "#core/text/group.ts";
import { isChapterLabel } from "./headings.ts";
import { RANK } from "./outline.ts";
import { wordsIn } from "./parts.ts";
import { descendants, isSubheading, type OutlineUnit } from "./units.ts";

const MOST_OF_BOOK = 0.7;
/** In words. Numbered headings with this much below them are chapters even if nothing below them is numbered. */
const SHORTEST_CHAPTER = 600;
/** In words. A book in two halves of this size has its chapters inside them. */
const LONGEST_CHAPTER = 6000;

const wordsBelow = (unit: OutlineUnit): number =>
  unit.children.reduce((sum, child) => sum + wordsBelow(child), wordsIn(unit.pieces));
const divided = (units: OutlineUnit[]): OutlineUnit[] => units.filter(({ children }) => children.length > 0);
const depthOf = ({ head }: OutlineUnit): number | undefined => head?.depth;

/** The level of the headings that hold most of the text. Where several are numbered, they alone decide. */
function usualDepth(units: OutlineUnit[]): number | undefined {
  const numbered = units.filter((unit) => unit.sections.length > 0 && depthOf(unit) !== undefined);
  const levels = [...groupBy(numbered.length > 2 ? numbered : units, depthOf)].map(([depth, own]) => ({
    depth,
    words: own.reduce((sum, unit) => sum + wordsBelow(unit), 0) * Math.min(3, own.length),
  }));
  return levels.sort((one, other) => other.words - one.words)[0]?.depth;
}

/** The unit's children from the first of that level on stand beside it. Left without text, its heading goes in front of theirs. */
function dissolve(unit: OutlineUnit, depth = Infinity): OutlineUnit[] {
  const from = Math.max(
    0,
    unit.children.findIndex((child) => (depthOf(child) ?? Infinity) <= depth),
  );
  const [first, ...rest] = unit.children.slice(from);
  if (from > 0 || unit.pieces.length > 0 || !unit.head || first?.head?.kind !== "heading")
    return [{ ...unit, children: unit.children.slice(0, from) }, ...unit.children.slice(from)];
  return [{ ...first, head: { ...first.head, part: unit.head } }, ...rest];
}

/** A subtitle above all of the chapters is not one of them, and nor is a part that holds headings set like theirs. */
export function withChaptersOnTop(roots: OutlineUnit[]): OutlineUnit[] {
  const total = roots.reduce((sum, root) => sum + wordsBelow(root), 0);
  const subtitle = roots.find(
    (root) =>
      root.sections.length === 0 &&
      divided(root.children).length > 1 &&
      (depthOf(root) === undefined
        ? divided(roots).length === 1 && root === roots.at(-1) && roots.length < 3
        : wordsBelow(root) > total * MOST_OF_BOOK || (wordsBelow(root) > LONGEST_CHAPTER && divided(roots).length < 3)),
  );
  if (subtitle)
    return withChaptersOnTop(
      roots.flatMap((root) => (root === subtitle ? dissolve(root, usualDepth(root.children)) : [root])),
    );
  const usual = usualDepth(roots) ?? 0;
  const isPart = (root: OutlineUnit): boolean =>
    root.sections.length === 0 &&
    (depthOf(root) ?? usual) < usual &&
    root.children.some((child) => depthOf(child) === usual);
  return roots.flatMap((root) => (isPart(root) ? dissolve(root, usual) : [root]));
}

/** Which of the outline's top units are chapters, and whether those with numbers are among them. */
export function chaptersAmong(roots: OutlineUnit[]): { chapters: Set<OutlineUnit>; numbersDivide: boolean } {
  const isTop = ({ head, rank }: OutlineUnit): boolean => head?.kind === "heading" && rank === RANK.numbered + 1;
  const tops = roots.filter(isTop);
  const numbersDivide =
    tops.some((unit) => !descendants(unit).every(isSubheading)) ||
    divided(tops).filter((unit) => depthOf(unit) !== undefined && wordsBelow(unit) > SHORTEST_CHAPTER).length > 1;
  const usual = usualDepth(roots) ?? Infinity;
  const holdsRules = (unit: OutlineUnit): boolean =>
    unit.children.length > 0 && ((depthOf(unit) ?? usual) <= usual || wordsBelow(unit) > SHORTEST_CHAPTER);
  const chapters = new Set(
    roots.filter((unit) =>
      isTop(unit)
        ? numbersDivide
        : unit.head?.kind === "heading" &&
          (unit.sections.length === 0 || unit.rank <= RANK.part) &&
          (holdsRules(unit) || isChapterLabel(unit.head.text)),
    ),
  );
  // A heading that is set like the chapters' is one too, though nothing divides it.
  const depths = new Set([...chapters].flatMap((unit) => depthOf(unit) ?? []).filter((depth) => depth <= usual));
  for (const unit of roots)
    if (isSubheading(unit) && unit.pieces.length > 0 && depths.has(depthOf(unit) ?? Infinity)) chapters.add(unit);
  return { chapters, numbersDivide };
}
