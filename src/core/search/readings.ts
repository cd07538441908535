import { isFigureKey, looserFigures } from "#core/text/notation.ts";
import { polishRoot } from "#core/text/polish-root.ts";
import { isWeak } from "#core/text/stop-words.ts";
import type { FullText } from "./full-text.ts";
import { isGeneralWord } from "./general-vocabulary.ts";
import type { SearchLexicon } from "./lexicon.ts";
import type { TermId } from "./search-index.ts";
import { TRUST } from "./weights.ts";

/** The terms that a typed word may stand for, each with a trust from 0 to 1. */
export type Readings = Map<TermId, number>;

const MOST_COMPLETIONS = 24;
const SHORTEST_ABBREVIATION = 3;

export function addReadings(readings: Readings, terms: TermId[], trust: number): void {
  for (const term of terms) if (trust > (readings.get(term) ?? 0)) readings.set(term, trust);
}

function slipsAllowed(key: string): number {
  if (key.length < 4) return 0;
  return key.length < 8 ? 1 : 2;
}

/** Only the nearest spellings count: one slip rules out two. */
function corrections(key: string, unfinished: boolean, lexicon: SearchLexicon): { terms: TermId[]; trust: number } {
  let near = lexicon.near(key, slipsAllowed(key), false);
  if (near.length === 0 && unfinished && key.length > 5) near = lexicon.near(key, 1, true);
  const fewest = Math.min(...near.map(({ slips }) => slips));
  return {
    terms: near.filter(({ slips }) => slips === fewest).map(({ term }) => term),
    trust: [TRUST.sameSound, TRUST.oneSlip, TRUST.twoSlips][fewest] ?? 0,
  };
}

/**
 * Reads a folded word of a query. The last one is `unfinished` until a space follows it. It is guessed
 * at when the rules have no form of it and no word that it begins.
 */
export function queryReadingsOf(
  key: string,
  unfinished: boolean,
  lexicon: SearchLexicon,
  fullText: FullText,
): { readings: Readings; isGuessed: boolean } {
  const readings: Readings = new Map();
  const isUsed = (term: TermId): boolean => fullText.frequencyOf(term) > 0;
  const forms = lexicon.withForm(key);
  addReadings(readings, forms, 1);
  for (const figure of isFigureKey(key) ? looserFigures(key) : [])
    addReadings(readings, lexicon.withForm(figure), TRUST.looserFigure);
  if (isFigureKey(key) || (isWeak(key) && !unfinished)) return { readings, isGuessed: false };

  const isPolish = forms.some((term) => lexicon.languageOf(term) === "pl");
  if (!isPolish || !forms.some(isUsed)) addReadings(readings, lexicon.withEnglishStem(key), TRUST.englishStem);
  const isKnown = readings.size > 0;

  if (unfinished || (!isKnown && key.length >= SHORTEST_ABBREVIATION)) {
    const commonestFirst = lexicon
      .beginningWith(key)
      .sort((first, second) => fullText.frequencyOf(second) - fullText.frequencyOf(first));
    const trust = isKnown ? TRUST.longerWord : unfinished ? TRUST.completion : TRUST.abbreviation;
    addReadings(readings, commonestFirst.slice(0, MOST_COMPLETIONS), trust);
  }

  const isGuessed = ![...readings.keys()].some(isUsed);
  const roots = new Map(forms.flatMap((term) => lexicon.rootOf(term)).map((root) => [root, 1]));
  if (isPolish || !isKnown) roots.set(polishRoot(key), 1);
  if (readings.size === 0 && !isGeneralWord(key)) {
    const { terms, trust } = corrections(key, unfinished, lexicon);
    addReadings(readings, terms, trust);
    for (const root of terms.flatMap((term) => lexicon.rootOf(term))) if (!roots.has(root)) roots.set(root, trust);
  }
  for (const [root, trust] of roots) {
    const { family, kin } = lexicon.relativesOf(root);
    addReadings(readings, family, trust * (isKnown && !isGuessed ? TRUST.family : TRUST.familyOfUnknown));
    addReadings(readings, kin, trust * TRUST.kin);
  }
  return { readings, isGuessed };
}
