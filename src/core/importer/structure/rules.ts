import { PHRASES } from "#core/importer/phrases.ts";
import { PICTURE_MARK } from "#core/importer/picture-marks.ts";
import { ADDED, hasStyle, REMOVED, styled, without } from "#core/importer/styled.ts";
import type { DraftDoubt, DraftPlace } from "#core/model/draft.ts";
import { joinPlaces } from "#core/model/draft-places.ts";
import type { Language } from "#core/model/language.ts";
import { groupBy } from "#core/text/group.ts";
import { chaptersAmong } from "./chapters.ts";
import { isChapterLabel } from "./headings.ts";
import { isScrambled, partsOf, wordsIn } from "./parts.ts";
import type { TextPiece } from "./piece.ts";
import { topLevel } from "./section-numbers.ts";
import { headTitle, LONGEST_TITLE, leadTitle } from "./titles.ts";
import { descendants, isSubheading, type OutlineUnit } from "./units.ts";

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
const MOST_NAMESAKES = 3;
/** With fewer rules to a number, chapters made of numbers would only clutter the contents. */
const RULES_PER_CHAPTER = 2.5;

/** A heading with nothing below it, such as an author or a picture's, joins the rule above, up to this many pieces. */
const MOST_CAPTIONS = 60;

const inForce = (piece: TextPiece): boolean => without(piece, REMOVED).text.trim() !== "";

const picturesIn = ({ text }: TextPiece): string => text.match(PICTURE_MARK)?.join(" ") ?? "";

/** The unit's text, after its head where a title cannot hold all of that. */
function textOf({ head, pieces }: OutlineUnit): TextPiece[] {
  const isReworded = head && hasStyle(head, ADDED | REMOVED) && inForce(head) && without(head, ADDED).text !== "";
  const overflows =
    head && (head.text.length > LONGEST_TITLE || isReworded || (!inForce(head) && pieces.some(inForce)));
  if (overflows) return [{ ...head, kind: "paragraph" }, ...pieces];
  const pictures = head && pieces.length > 0 ? picturesIn(head) : "";
  return head && pictures ? [{ ...head, ...styled(pictures), kind: "paragraph" }, ...pieces] : pieces;
}

export function rulesOf(roots: OutlineUnit[], language: Language, recase: (title: string) => string): FoundRule[] {
  const phrases = PHRASES[language];
  const rules: FoundRule[] = [];
  const headingOf = (head: TextPiece): string =>
    (head.part ? `${headingOf(head.part)}: ` : "") + recase(headTitle(head));
  const titleOf = ({ head, pieces }: OutlineUnit): string =>
    head && (inForce(head) || !pieces.some(inForce)) ? headingOf(head) : recase(leadTitle(pieces) ?? "");
  const everyUnit = roots.flatMap((root) => [root, ...descendants(root)]);
  const namesakes = groupBy(everyUnit, ({ head }) => head?.text.toLowerCase());
  /** A typeset heading that entry after entry has, such as "Special rules", means nothing away from its entry. */
  const isField = ({ head }: OutlineUnit): boolean =>
    head?.depth !== undefined && (namesakes.get(head.text.toLowerCase())?.length ?? 0) > MOST_NAMESAKES;

  const asSubheadings = (units: OutlineUnit[]): TextPiece[] =>
    units
      .flatMap((unit) => [unit, ...descendants(unit)])
      .flatMap((unit) =>
        unit.head
          ? [
              {
                ...unit.head,
                ...(hasStyle(unit.head, REMOVED | ADDED)
                  ? {}
                  : styled(`${picturesIn(unit.head)} ${titleOf(unit)}`.trim())),
              },
              ...unit.pieces,
            ]
          : [],
      );
  /** The first children, which stay in the unit's own rule: all of a short section's, or the minor ones of its opening. */
  const keptChildren = (unit: OutlineUnit, opensChapter: boolean): OutlineUnit[] => {
    const { children } = unit;
    const mayStay = (units: OutlineUnit[]): boolean =>
      units.every((each) => [each, ...descendants(each)].every(isSubheading));
    const fits = (units: OutlineUnit[]): boolean => wordsIn([...unit.pieces, ...asSubheadings(units)]) <= LONGEST_WHOLE;
    const hasFields = children.filter(isField).length * 2 > children.length;
    if (!opensChapter && mayStay(children) && (hasFields || fits(children))) return children;
    const depths = children.map(({ head }) => (head?.isRunIn ? Infinity : (head?.depth ?? 0)));
    const opening = children.slice(
      0,
      Math.max(
        0,
        depths.findIndex((depth) => depth < (depths[0] ?? 0)),
      ),
    );
    return unit.pieces.length > 0 && mayStay(opening) && fits(opening) ? opening : [];
  };

  const add = (unit: OutlineUnit, chapter: FoundRule["chapter"], above: OutlineUnit[], opensChapter: boolean): void => {
    const kept = keptChildren(unit, opensChapter);
    const pieces = [...textOf(unit), ...asSubheadings(kept)];
    const children = unit.children.slice(kept.length);
    const parent = above.at(-1);
    const last = rules.at(-1);
    const isCaption =
      pieces.length + unit.children.length === 0 &&
      isSubheading(unit) &&
      !opensChapter &&
      above.every((each) => each.children[0] !== unit);
    if (isCaption && unit.head && last && last.pieces.length < MOST_CAPTIONS)
      last.pieces.push({ ...unit.head, kind: "paragraph" });
    else if (pieces.length > 0 || children.length === 0) {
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
          ...(unit.sections.length > 0
            ? unit.sections
            : inherited.filter((each) => !unit.ownNumber || each.includes("."))),
          ...bare.flatMap((each) => each.sections),
          ...(unit.ownNumber ? [unit.ownNumber] : []),
        ]),
      ];
      const title =
        [...bare, unit].map(titleOf).filter(Boolean).join(": ") ||
        (pieces.some((piece) => hasStyle(piece, REMOVED))
          ? phrases.removed
          : pieces[0]?.kind === "picture"
            ? phrases.picture
            : phrases.untitled);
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
    for (const child of children) add(child, chapter, [...above, unit], false);
  };

  const numbered = roots.filter(({ sections }) => sections.length > 0);
  const { chapters, numbersDivide } = chaptersAmong(roots);
  const tops = new Set(numbered.map(({ sections }) => topLevel(sections[0] ?? "")));
  const byNumber = tops.size > 1 && (numbersDivide || numbered.length / tops.size >= RULES_PER_CHAPTER);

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
