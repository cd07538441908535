import { RESERVED_RULE_IDS } from "#core/model/addresses.ts";
import type { Draft, DraftChunk, DraftPlace } from "#core/model/draft.ts";
import type { DocumentKind } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import { groupBy } from "#core/text/group.ts";
import type { DocumentText, PlacedDoubt } from "./document-text.ts";
import { idGiver } from "./ids.ts";
import { placeBoxes, withoutPageFrames } from "./structure/boxes.ts";
import { withChaptersOnTop } from "./structure/chapters.ts";
import { markContents } from "./structure/contents.ts";
import { takeTitle } from "./structure/document-title.ts";
import { markChanges } from "./structure/errata-colours.ts";
import { numbersFirst } from "./structure/errata-numbers.ts";
import { unfoldErrataRows } from "./structure/errata-rows.ts";
import { markFigureRows } from "./structure/figure-rows.ts";
import { footnotesOf, placeFootnotes } from "./structure/footnotes.ts";
import { joinPages } from "./structure/join-pages.ts";
import { breakLongLines } from "./structure/long-lines.ts";
import { markNumberedParagraphs } from "./structure/numbered-paragraphs.ts";
import { outlineOf } from "./structure/outline.ts";
import { piecesOf } from "./structure/pieces.ts";
import { markQuestions } from "./structure/questions.ts";
import { type FoundRule, rulesOf } from "./structure/rules.ts";
import { markRunInHeadings } from "./structure/run-in-headings.ts";
import { breakAtRunOnNumbers } from "./structure/run-on-numbers.ts";
import { withStatedLevels } from "./structure/stated-headings.ts";
import { headTitle, recaser } from "./structure/titles.ts";
import { markTypesetHeadings } from "./structure/typeset-headings.ts";
import { unitsOf } from "./structure/units.ts";
import { blocksOf } from "./write/blocks.ts";
import { pictureStore } from "./write/pictures.ts";
import { referenceTargets } from "./write/reference-targets.ts";

const LONGEST_NAMESAKE = 40;
const PART_NUMBER = / \(\d+\)$/;
const ANY_BOOKS_TITLE =
  /^(?:the )?(?:(?:game )?rules?(?: ?book| of (?:play|the game))?|instructions|zasady(?: gry)?|instrukcja(?: gry)?|(?:table of )?contents|spis treści)$/i;

/** Namesakes, such as every scenario's "Objectives", take the heading above them into their titles. */
function tellApart(rules: FoundRule[]): void {
  for (const [title, namesakes] of groupBy(rules, (rule) => rule.title.replace(PART_NUMBER, ""))) {
    if (title.length >= LONGEST_NAMESAKE || new Set(namesakes.map(({ parent }) => parent)).size < 2) continue;
    for (const rule of namesakes)
      if (rule.parent && rule.parent !== title)
        rule.title = `${title} (${rule.parent})${rule.title.slice(title.length)}`;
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
  const changes = markChanges(
    withStatedLevels(markTypesetHeadings(document.lines), document.bookmarks),
    name,
    givenKind,
  );
  const flow = changes.lines.filter(({ isFootnote }) => !isFootnote);
  const { lines, leftOut } = joinPages(breakLongLines(flow));
  const unfolded = unfoldErrataRows(markContents(breakAtRunOnNumbers(withoutPageFrames(lines)), document.printedPages));
  for (const { role, text } of unfolded) if (role === "column-heads") leftOut.push(text);
  const text = unfolded.filter(({ role }) => role !== "column-heads");
  const pieces = placeBoxes(markNumberedParagraphs(markQuestions(piecesOf(markFigureRows(numbersFirst(text))))));
  const recase = recaser(pieces, language);
  const { top, rest } = takeTitle(pieces);
  const title = top && !ANY_BOOKS_TITLE.test(top.text) ? recase(headTitle(top)) : name;
  const outline = withChaptersOnTop(outlineOf(unitsOf(markRunInHeadings(rest))));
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
