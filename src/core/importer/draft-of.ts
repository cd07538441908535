import { RESERVED_RULE_IDS } from "#core/model/addresses.ts";
import type { Draft, DraftChunk, DraftPlace } from "#core/model/draft.ts";
import type { DocumentKind } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import type { DocumentText, PlacedDoubt } from "./document-text.ts";
import { idGiver } from "./ids.ts";
import { markContents } from "./structure/contents.ts";
import { markChanges } from "./structure/errata-colours.ts";
import { numbersFirst } from "./structure/errata-numbers.ts";
import { unfoldErrataRows } from "./structure/errata-rows.ts";
import { markFigureRows } from "./structure/figure-rows.ts";
import { footnotesOf, placeFootnotes } from "./structure/footnotes.ts";
import { isChapterLabel } from "./structure/headings.ts";
import { afterTheirParagraphs, placeBoxes, withoutPageFrames } from "./structure/interruptions.ts";
import { joinPages } from "./structure/join-pages.ts";
import { breakLongLines } from "./structure/long-lines.ts";
import { outlineOf } from "./structure/outline.ts";
import type { TextPiece } from "./structure/piece.ts";
import { piecesOf } from "./structure/pieces.ts";
import { markQuestions } from "./structure/questions.ts";
import { type FoundRule, rulesOf } from "./structure/rules.ts";
import { breakAtRunOnNumbers } from "./structure/run-on-numbers.ts";
import { headTitle, LONGEST_TITLE, recaser } from "./structure/titles.ts";
import { markHeadings } from "./structure/type-sizes.ts";
import { unitsOf } from "./structure/units.ts";
import { hasStyle, REMOVED } from "./styled.ts";
import { blocksOf } from "./write/blocks.ts";
import { pictureStore } from "./write/pictures.ts";
import { referenceTargets } from "./write/reference-targets.ts";

const LONGEST_NAMESAKE = 40;

/** A heading on top is the document's title, unless it is the first of several like it. */
function titlePiece(pieces: TextPiece[]): TextPiece | undefined {
  // A publisher's name or a running head may stand above a title that the document itself marks.
  const depths = pieces.slice(0, 4).map(({ kind, depth = Infinity }) => (kind === "heading" ? depth : Infinity));
  const marked = depths.indexOf(Math.min(...depths));
  const [first, ...rest] = pieces.slice(marked);
  if (first?.kind !== "heading" || first.sections.length > 0 || rest.length === 0 || first.doubt) return undefined;
  if (isChapterLabel(first.text) || first.text.length > LONGEST_TITLE || hasStyle(first, REMOVED)) return undefined;
  const hasPeers = rest.some(({ kind, depth = Infinity }) => kind === "heading" && depth <= (first.depth ?? -1));
  return hasPeers && rest[0]?.kind !== "heading" ? undefined : first;
}

/** Namesakes, such as every scenario's "Objectives", take the heading above them into their titles. */
function tellApart(rules: FoundRule[]): void {
  const parents = new Map<string, Set<string | undefined>>();
  for (const { title, parent } of rules) parents.set(title, (parents.get(title) ?? new Set()).add(parent));
  for (const rule of rules) {
    if (
      rule.parent &&
      rule.parent !== rule.title &&
      rule.title.length < LONGEST_NAMESAKE &&
      (parents.get(rule.title)?.size ?? 0) > 1
    )
      rule.title = `${rule.title} (${rule.parent})`;
  }
}

function placeDoubts(rules: FoundRule[], doubts: PlacedDoubt[]): void {
  let at = 0;
  for (const { line, doubt } of doubts.toSorted((first, second) => first.line - second.line)) {
    while ((rules[at + 1]?.line ?? Infinity) <= line) at++;
    const own = rules[at]?.doubts;
    if (!own?.some((other) => JSON.stringify(other) === JSON.stringify(doubt))) own?.push(doubt);
  }
}

/** Finds the structure in a document's text. `name` is its title if it has none of its own. */
export function draftOf(document: DocumentText, name: string, language: Language, givenKind?: DocumentKind): Draft {
  const changes = markChanges(markHeadings(document.lines), name, givenKind);
  const flow = changes.lines.filter(({ isFootnote }) => !isFootnote);
  const { lines, leftOut } = joinPages(breakLongLines(flow));
  const unfolded = unfoldErrataRows(markContents(breakAtRunOnNumbers(afterTheirParagraphs(withoutPageFrames(lines)))));
  for (const { role, text } of unfolded) if (role === "column-heads") leftOut.push(text);
  const text = unfolded.filter(({ role }) => role !== "column-heads");
  const pieces = placeBoxes(markQuestions(piecesOf(markFigureRows(numbersFirst(text)))));
  const recase = recaser(pieces);
  const top = titlePiece(pieces);
  const title = top ? recase(headTitle(top)) : name;
  const titleAt = top ? pieces.indexOf(top) : 0;
  const cover = pieces
    .slice(0, titleAt)
    .map((piece): TextPiece => (piece.kind === "heading" ? { ...piece, kind: "paragraph" } : piece));
  const outline = outlineOf(unitsOf(cover.concat(pieces.slice(top ? titleAt + 1 : 0))));
  const [opening] = outline;
  if (top && opening && !opening.head && opening.sections.length === 0) opening.head = top;
  const rules = rulesOf(outline, language, recase);
  placeFootnotes(rules, footnotesOf(changes.lines));
  tellApart(rules);
  placeDoubts(rules, [...changes.doubts, ...document.doubts]);

  const chapterId = idGiver([], "chapter");
  const found = [...new Set(rules.map(({ chapter }) => chapter))];
  const chapters = new Map(
    found.map((chapter) => {
      const named = found.length === 1 && !outline[0]?.children.length ? title : chapter.title;
      return [chapter, { id: chapterId(named), title: named }];
    }),
  );
  const ruleId = idGiver(RESERVED_RULE_IDS, "rule");
  const named = rules.map((rule) => ({ ...rule, id: ruleId(rule.title) }));
  const kind = givenKind ?? (/errat/i.test(`${name} ${title}`) ? "errata" : undefined);
  // The pages that errata and rulings cite are those of their book.
  const citesOwnPages = kind !== "errata" && kind !== "rulings" && !/\bfaq\b/i.test(`${name} ${title}`);
  const targets = referenceTargets(named, citesOwnPages ? document.printedPages : new Map());
  const tally = { tables: 0, links: 0 };
  const pictures = pictureStore(document.pictures, language);
  const hasPages = document.lines.some(({ page, box }) => page > 1 || box);
  const placed = <Each extends DraftPlace>(each: Each): Each => (hasPages ? each : { ...each, pages: [] });
  const chunks = named.map(
    (rule): DraftChunk => ({
      id: rule.id,
      title: rule.title,
      sections: rule.sections,
      chapter: chapters.get(rule.chapter)?.id ?? "",
      heading: placed(rule.heading),
      body: blocksOf(rule.pieces, { targets, own: rule, pictures, tally }).map(placed),
      doubts: rule.doubts,
    }),
  );
  const doubtCount = chunks.reduce((sum, chunk) => sum + chunk.doubts.length, 0);
  const summary = {
    chunks: chunks.length,
    ...tally,
    pictures: pictures.files.length,
    doubts: doubtCount,
    skippedPages: document.skippedPages,
    repairs: document.repairs,
    leftOut: [...document.leftOut, ...leftOut],
    undecidedRed: changes.undecidedRed,
  };
  const printedPages = Object.fromEntries(document.printedPages);
  return {
    title,
    language,
    kind,
    chapters: [...chapters.values()],
    chunks,
    pictures: pictures.files,
    printedPages,
    summary,
  };
}
