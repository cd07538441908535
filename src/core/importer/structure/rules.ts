import { PHRASES } from "#core/importer/phrases.ts";
import { ADDED, hasStyle, REMOVED, styled, without } from "#core/importer/styled.ts";
import type { DraftDoubt, DraftPlace } from "#core/model/draft.ts";
import { joinPlaces } from "#core/model/draft-places.ts";
import type { Language } from "#core/model/language.ts";
import { isChapterLabel } from "./headings.ts";
import { RANK } from "./outline.ts";
import { isScrambled, partsOf, wordsIn } from "./parts.ts";
import type { TextPiece } from "./piece.ts";
import { topLevel } from "./section-numbers.ts";
import { headTitle, LONGEST_TITLE, leadTitle } from "./titles.ts";
import type { OutlineUnit } from "./units.ts";

/** A chunk before it has an id and Markdown. */
export interface FoundRule {
  title: string;
  sections: string[];
  /** Rules of one chapter share this object. */
  chapter: { title: string; number?: string; isPrinted?: boolean };
  /** The headings that it opens with, as references would cite them. */
  names: string[];
  /** The title of the heading above it, which tells it from namesakes. */
  parent?: string;
  line: number;
  heading: DraftPlace;
  pieces: TextPiece[];
  doubts: DraftDoubt[];
}

/** In words. A section up to this size keeps its subheadings; a longer one is cut at them. */
const LONGEST_WHOLE = 400;
/** With fewer rules to a number, chapters made of numbers would only clutter the contents. */
const RULES_PER_CHAPTER = 2.5;

/** A heading with nothing below it, such as an author or a picture's, joins the rule above, up to this many pieces. */
const MOST_CAPTIONS = 60;

const descendants = (unit: OutlineUnit): OutlineUnit[] =>
  unit.children.flatMap((child) => [child, ...descendants(child)]);
const inForce = (piece: TextPiece): boolean => without(piece, REMOVED).text.trim() !== "";
const isSubheading = ({ head, sections, doubts }: OutlineUnit): boolean =>
  head?.kind === "heading" && sections.length === 0 && doubts.length === 0;

/** The unit's text, after its head where a title cannot hold all of that. */
function textOf({ head, pieces }: OutlineUnit): TextPiece[] {
  const isReworded = head && hasStyle(head, ADDED | REMOVED) && inForce(head) && without(head, ADDED).text !== "";
  const overflows =
    head && (head.text.length > LONGEST_TITLE || isReworded || (!inForce(head) && pieces.some(inForce)));
  return overflows ? [{ ...head, kind: "paragraph" }, ...pieces] : pieces;
}

export function rulesOf(roots: OutlineUnit[], language: Language, recase: (title: string) => string): FoundRule[] {
  const phrases = PHRASES[language];
  const rules: FoundRule[] = [];
  const titleOf = ({ head, pieces }: OutlineUnit): string =>
    recase(head && (inForce(head) || !pieces.some(inForce)) ? headTitle(head) : (leadTitle(pieces) ?? ""));

  const add = (unit: OutlineUnit, chapter: FoundRule["chapter"], above: OutlineUnit[], opensChapter: boolean): void => {
    const below = descendants(unit);
    const subheaded = below.flatMap((sub) =>
      sub.head
        ? [{ ...sub.head, ...(hasStyle(sub.head, REMOVED | ADDED) ? {} : styled(titleOf(sub))) }, ...sub.pieces]
        : [],
    );
    const whole =
      !opensChapter && below.every(isSubheading) && wordsIn([...unit.pieces, ...subheaded]) <= LONGEST_WHOLE;
    const pieces = whole ? [...textOf(unit), ...subheaded] : textOf(unit);
    const parent = above.at(-1);
    const last = rules.at(-1);
    const isCaption =
      pieces.length + unit.children.length === 0 &&
      isSubheading(unit) &&
      !opensChapter &&
      above.every((each) => each.children[0] !== unit);
    if (isCaption && unit.head && last && last.pieces.length < MOST_CAPTIONS)
      last.pieces.push({ ...unit.head, kind: "paragraph" });
    else if (pieces.length > 0 || unit.children.length === 0) {
      // A heading with no text of its own lives on in the title of its first rule.
      const bare = above.slice(
        above.findLastIndex(
          (each, index) =>
            textOf(each).length > 0 || each.children[0] !== (above[index + 1] ?? unit) || chapters.has(each),
        ) + 1,
      );
      const owner = above.findLast(({ sections, doubts }) => sections.length + doubts.length > 0);
      const inherited = unit.doubts.length > 0 ? [] : (owner?.sections ?? []);
      const sections = [
        ...new Set([
          ...(unit.sections.length > 0 ? unit.sections : inherited),
          ...bare.flatMap((each) => each.sections),
        ]),
      ];
      const title =
        [...bare, unit].map(titleOf).filter(Boolean).join(": ") ||
        (pieces.some((piece) => hasStyle(piece, REMOVED)) ? phrases.removed : phrases.untitled);
      partsOf(pieces).forEach((part, index) => {
        const doubts = index === 0 ? [...bare, unit].flatMap((each) => each.doubts) : [];
        if (isScrambled(part)) doubts.push({ kind: "layout" });
        const line = index === 0 ? (bare[0] ?? unit).line : (part[1] ?? part[0] ?? unit).line;
        rules.push({
          title: index === 0 ? title : `${title} (${index + 1})`,
          names: index === 0 ? [...bare, unit].filter(({ head }) => head?.kind === "heading").map(titleOf) : [],
          sections,
          chapter,
          parent: parent && titleOf(parent).split(/ [-–—] /)[0],
          line,
          heading: joinPlaces(index === 0 ? [...bare, unit].flatMap(({ head }) => head?.place ?? []) : []),
          pieces: part,
          doubts,
        });
      });
    }
    if (!whole) for (const child of unit.children) add(child, chapter, [...above, unit], false);
  };

  const numbered = roots.filter(({ sections }) => sections.length > 0);
  const isTop = ({ head, rank }: OutlineUnit): boolean => head?.kind === "heading" && rank === RANK.numbered + 1;
  const topsDivide = roots.filter(isTop).some((unit) => !descendants(unit).every(isSubheading));
  const chapters = new Set(
    roots.filter((unit) =>
      isTop(unit)
        ? topsDivide
        : unit.head?.kind === "heading" &&
          (unit.sections.length === 0 || unit.rank <= RANK.part) &&
          (unit.children.length > 0 || isChapterLabel(unit.head.text)),
    ),
  );
  const chapterDepths = new Set([...chapters].map(({ head }) => head?.depth));
  for (const unit of roots) {
    if (
      isSubheading(unit) &&
      unit.pieces.length > 0 &&
      unit.head?.depth !== undefined &&
      chapterDepths.has(unit.head.depth)
    )
      chapters.add(unit);
  }
  const tops = new Set(numbered.map(({ sections }) => topLevel(sections[0] ?? "")));
  const byNumber = tops.size > 1 && (topsDivide || numbered.length / tops.size >= RULES_PER_CHAPTER);

  let loose: FoundRule["chapter"] | undefined;
  roots.forEach((unit, index) => {
    if (chapters.has(unit)) {
      const label = unit.sections[0] && !isChapterLabel(unit.head?.text ?? "") ? `${topLevel(unit.sections[0])}. ` : "";
      loose = undefined;
      add(
        unit,
        { title: label + titleOf(unit), number: unit.sections[0] && topLevel(unit.sections[0]), isPrinted: true },
        [],
        true,
      );
      return;
    }
    const own = byNumber ? unit.sections.map(topLevel) : [];
    const interlude = own.length === 0 && topLevel(roots[index + 1]?.sections[0] ?? "") === loose?.number;
    if (!loose || !(interlude || (own.length > 0 ? own.includes(loose.number ?? "") : !loose.number))) {
      const [number] = own;
      loose = {
        number,
        title: number ? `${phrases.chapter} ${number}` : index === 0 ? phrases.opening : phrases.other,
      };
    }
    add(unit, loose, [], false);
  });
  return rules;
}
