import { confusionsAt } from "./confusions.ts";
import type { Lexicon } from "./lexicon.ts";

/** A word of the dictionary that OCR may have turned into what is printed. */
export interface WordReading {
  word: string;
  /** A name is its own lemma. */
  lemmas: string[];
  cost: number;
  /** For each place in the printed word that begins a letter, its place in this one. */
  places: number[];
}

const MOST_COST = 7.5;
const MOST_STEPS = 3000;
const NAME_COST = 1;
const MOST_NAME_COST = 1;
// Polish spelling has none of these, so the dictionary need not be asked.
const UNSPELLABLE = /^[ąęń]|[ćńśź][aąeęioóuy]$|łi$|[aąeęioóuy]ó$|[ąęó][aąeęoóuy]$/;

/** Every reading of a lower-case word, or none if there are too many ways to try. */
export function readingsOf(printed: string, mayBeName: boolean, lexicon: Lexicon): WordReading[] {
  const found = new Map<string, WordReading>();
  const places: number[] = [];
  let steps = 0;

  function keep(word: string, cost: number): void {
    if ((found.get(word)?.cost ?? Infinity) <= cost) return;
    const lemmas = lexicon.lemmasOf(word);
    if (lemmas.length > 0) found.set(word, { word, lemmas, cost, places: [...places] });
    else if (mayBeName && cost <= MOST_NAME_COST && lexicon.isName(word))
      found.set(word, { word, lemmas: [word], cost: cost + NAME_COST, places: [...places] });
  }

  function readOn(at: number, start: string, spent: number): void {
    if (++steps > MOST_STEPS) return;
    if (at === printed.length) keep(start, spent);
    for (const { printed: signs, meant, cost } of confusionsAt(printed, at)) {
      const longer = start + meant;
      if (spent + cost > MOST_COST || UNSPELLABLE.test(longer) || !lexicon.mayBegin(longer)) continue;
      places.fill(start.length, at, at + signs.length);
      readOn(at + signs.length, longer, spent + cost);
    }
  }

  places.length = printed.length;
  readOn(0, "", 0);
  return steps > MOST_STEPS ? [] : [...found.values()];
}
