import { numbersOf } from "#core/compiler/numbers.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import type { Language } from "#core/model/language.ts";
import { inlineNodes, type Passage } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { ToolCitation } from "#core/model/tool.ts";
import { passagesByAnchor } from "#core/tools/wording.ts";
import { inside, reportProblem, type ToolPlace } from "./place.ts";
import { citeRule, findQuote, textOf, tokensOf } from "./quotes.ts";
import type { StatementSource } from "./schema.ts";

/** What an entry says that its quote must bear out. */
export interface Claims {
  /** What it does to totals, in the order of the quote. Null is a gap. */
  amounts: (number | null)[];
  /** Thresholds, limits and the figures in its label. */
  others: number[];
  /** The last column that it shows, from 1. */
  columns?: number;
}

export function figuresIn(text: string, language: Language): number[] {
  return numbersOf(text, language).map(Number).filter(Number.isFinite);
}

function isInOrder(figures: number[], within: number[]): boolean {
  let from = 0;
  return figures.every((figure) => {
    from = within.indexOf(figure, from) + 1;
    return from > 0;
  });
}

/** Zero is "none", which a rule need not write. */
function nonZero(figures: (number | null)[]): number[] {
  return figures.filter((figure): figure is number => Boolean(figure));
}

function checkFigures({ quote = "", spelled = {} }: StatementSource, claims: Claims, place: ToolPlace): void {
  const words = new Set(tokensOf(quote));
  const inWords = Object.entries(spelled).flatMap(([word, figure]) => (words.has(word.toLowerCase()) ? figure : []));
  const given = nonZero([...figuresIn(quote, place.original.language), ...inWords]);
  const amounts = nonZero(claims.amounts);
  const used = [...amounts, ...nonZero(claims.others)];
  const unquoted = used.find((figure) => !given.includes(figure));
  const unused = claims.amounts.length > 0 ? given.find((figure) => !used.includes(figure)) : undefined;
  if (unquoted !== undefined) {
    const fix = quote
      ? "Correct the figure, or quote the words that give it."
      : 'Add a "quote" of the words that give it.';
    reportProblem(place, "unquoted-figure", `The figure ${unquoted} is not in this entry's quote.`, fix);
  } else if (unused !== undefined) {
    const message = `The quote gives ${unused}, which this entry does not use.`;
    reportProblem(place, "unused-figure", message, "Correct the entry's figures, or put … in place of this one.");
  } else if (!isInOrder(amounts, given)) {
    const message = `The amounts ${amounts.join(", ")} are not those of ${quoted(quote)}.`;
    reportProblem(place, "unquoted-figure", message, "Give each amount as the quote does, and in its order.");
  }
}

function checkPassage(passage: Passage, claims: Claims, place: ToolPlace): void {
  const marks = inlineNodes([{ type: "paragraph", children: passage.cells.flat() }]);
  if (claims.amounts.includes(null) && !marks.some(({ type }) => type === "gap")) {
    reportProblem(place, "filled-gap", "The quoted passage marks no gap.", 'Put its figure in place of "gap".');
  }
  if ((claims.columns ?? 0) > passage.cells.length) {
    const fix = `Count from 1 to ${passage.cells.length}.`;
    reportProblem(place, "invalid-value", `The quoted passage has no column ${claims.columns}.`, fix);
  }
}

/** A tool shows and links the passage at the same place of a translation, so that must say the same. */
export function checkTranslatedPassage(rule: Rule, passage: Passage, quote: string, place: ToolPlace): void {
  const { original, edition } = place;
  const translated = edition.rules.get(rule.id) ?? rule;
  const twin = passagesByAnchor(translated).get(passage.anchor);
  const figures = twin ? figuresIn(textOf(twin), translated.language ?? edition.language) : [];
  const wanted = figuresIn(quote, original.language);
  // Prose may be translated in another order, but a row's columns stay.
  const agrees = passage.kind === "row" ? isInOrder(wanted, figures) : wanted.every((one) => figures.includes(one));
  if (agrees && twin?.cells.length === passage.cells.length) return;
  const message = `${edition.language}/${rule.id}.md does not say the same as ${quoted(quote)} in the same place.`;
  reportProblem(
    place,
    "translation-passage",
    message,
    "Give it the original's paragraphs, rows and figures, in their order.",
  );
}

/** Finds what an entry cites, and holds the entry to it. */
export function cite(source: StatementSource, claims: Claims, place: ToolPlace): ToolCitation | undefined {
  checkFigures(source, claims, place);
  const id = source.rule ?? place.rule;
  if (id === undefined) {
    return reportProblem(
      place,
      "missing-field",
      "This entry cites no rule.",
      'Add "rule: …" here or to a group around it.',
    );
  }
  const cited = citeRule(id, place);
  if (!cited || source.quote === undefined) return cited && [cited.index];
  const atQuote = inside(place, "quote");
  const passage = findQuote(cited.rule, source.quote, atQuote);
  if (!passage) return undefined;
  checkPassage(passage, claims, place);
  if (place.edition !== place.original) checkTranslatedPassage(cited.rule, passage, source.quote, atQuote);
  return [cited.index, passage.anchor];
}
