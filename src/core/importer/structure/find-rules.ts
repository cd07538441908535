import type { DocumentText, PlacedDoubt } from "#core/importer/document-text.ts";
import type { DraftSummary } from "#core/model/draft.ts";
import type { DocumentKind } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import { groupBy } from "#core/text/group.ts";
import { placeBoxes, withoutPageFrames } from "./asides.ts";
import { withChaptersOnTop } from "./chapters.ts";
import { markContents } from "./contents.ts";
import { takeTitle } from "./document-title.ts";
import { markChanges } from "./errata-colours.ts";
import { numbersFirst } from "./errata-numbers.ts";
import { unfoldErrataRows } from "./errata-rows.ts";
import { markFigureRows } from "./figure-rows.ts";
import { footnotesOf, placeFootnotes } from "./footnotes.ts";
import { joinPages } from "./join-pages.ts";
import { breakLongLines } from "./long-lines.ts";
import { markNumberedParagraphs } from "./numbered-paragraphs.ts";
import { outlineOf } from "./outline.ts";
import { piecesOf } from "./pieces.ts";
import { markQuestions } from "./questions.ts";
import { type FoundRule, rulesOf } from "./rules.ts";
import { markRunInHeadings } from "./run-in-headings.ts";
import { breakAtRunOnNumbers } from "./run-on-numbers.ts";
import { withStatedLevels } from "./stated-headings.ts";
import { headTitle, recaser } from "./titles.ts";
import { markTypesetHeadings } from "./typeset-headings.ts";
import { unitsOf } from "./units.ts";

export interface FoundRules extends Pick<DraftSummary, "leftOut" | "undecidedRed"> {
  title: string;
  rules: FoundRule[];
}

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

/** Gives each doubt to the rule that has its line. A box may be read later than the text below it. */
function placeDoubts(rules: FoundRule[], doubts: PlacedDoubt[]): void {
  const byLine = (first: { line: number }, second: { line: number }): number => first.line - second.line;
  const starts = rules.flatMap((rule) => [rule, ...rule.pieces].map(({ line }) => ({ line, rule }))).sort(byLine);
  let at = 0;
  for (const { line, doubt } of doubts.toSorted(byLine)) {
    while ((starts[at + 1]?.line ?? Infinity) <= line) at++;
    const own = starts[at]?.rule.doubts;
    if (!own?.some((other) => JSON.stringify(other) === JSON.stringify(doubt))) own?.push(doubt);
  }
}

/** Goes from lines to pieces, from those to an outline, and cuts that into rules. `name` is the title of a document without one. */
export function findRules(document: DocumentText, name: string, language: Language, kind?: DocumentKind): FoundRules {
  const headed = withStatedLevels(markTypesetHeadings(document.lines), document.bookmarks);
  const changes = markChanges(headed, name, kind);
  const flow = joinPages(breakLongLines(changes.lines.filter(({ isFootnote }) => !isFootnote)));
  const listed = markContents(breakAtRunOnNumbers(withoutPageFrames(flow.lines)), document.printedPages);
  const unfolded = unfoldErrataRows(listed);
  const columnHeads = unfolded.filter(({ role }) => role === "column-heads").map(({ text }) => text);
  const lines = markFigureRows(numbersFirst(unfolded.filter(({ role }) => role !== "column-heads")));

  const pieces = placeBoxes(markNumberedParagraphs(markQuestions(piecesOf(lines))));
  const recase = recaser(pieces, language);
  const { top, rest } = takeTitle(pieces);
  const title = top && !ANY_BOOKS_TITLE.test(top.text) ? recase(headTitle(top)) : name;

  const outline = withChaptersOnTop(outlineOf(unitsOf(markRunInHeadings(rest))));
  const [opening] = outline;
  if (top && opening && !opening.head && opening.sections.length === 0) opening.head = top;

  const rules = rulesOf(outline, language, recase);
  const [first] = rules;
  if (first && first.chapter === rules.at(-1)?.chapter && !opening?.children.length) first.chapter.title = title;
  placeDoubts(rules, [...changes.doubts, ...document.doubts]);
  placeFootnotes(rules, footnotesOf(changes.lines));
  tellApart(rules);
  return { title, rules, leftOut: [...flow.leftOut, ...columnHeads], undecidedRed: changes.undecidedRed };
}
