import { stemmer } from "stemmer";
import { isFigureKey, keyedWordsOf, letterKey, looserFigures } from "#core/text/notation.ts";
import { polishRoot, polishStem, relatedRootsOf } from "#core/text/polish-root.ts";
import { slipsBetween } from "#core/text/slips.ts";
import { isIgnored, isWeak, withoutQuestionFrames } from "#core/text/stop-words.ts";
import { Memo } from "./memo.ts";

const LONGEST_QUERY = 2000;
const MOST_WORDS = 16;
const SHORTEST_BEGINNING = 2;
const SHORTEST_WITH_SLIP = 6;
const MOST_STEMS_KEPT = 20_000;

/** A telling word of a query, in a form that can be held against texts outside the index, such as notes. */
export interface Sought {
  key: string;
  /** What the game's index reads it as. A name has one or more words, and each word is a list of its folded forms. */
  names: string[][][];
}

interface Stems {
  english: string;
  polish: string;
  root: string;
}

/** The distinct keys of a text's words. */
export function keysIn(text: string): string[] {
  return [...new Set(keyedWordsOf(text).map(({ key }) => key))];
}

/** A query's telling words by their letters alone, for as long as no index has read them. */
export function soughtIn(query: string): Sought[] {
  return keysIn(withoutQuestionFrames(query.slice(0, LONGEST_QUERY)))
    .filter((key) => !isIgnored(key) && !isWeak(key))
    .slice(0, MOST_WORDS)
    .map((key) => ({ key, names: [] }));
}

const stems = new Memo<Stems>(MOST_STEMS_KEPT);

/** The same notes, tools and conflicts are held against every word of every query, on the page's own thread. */
function stemsOf(key: string): Stems {
  return stems.get(key, () => ({ english: stemmer(key), polish: polishStem(key), root: polishRoot(key) }));
}

/** A player's words need not be the game's, and their language is unknown, so both languages' stems are tried. */
function lookingLike(typed: string): (key: string) => boolean {
  if (isFigureKey(typed)) return (key) => key === typed || looserFigures(typed).includes(key);
  if (typed.length < SHORTEST_BEGINNING) return (key) => key === letterKey(typed) || (key === typed && !isIgnored(key));
  const own = stemsOf(typed);
  const roots = relatedRootsOf(own.root);
  const isAkin = ({ english, polish, root }: Stems): boolean =>
    english === own.english || polish === own.polish || roots.includes(root);
  const isSlip = (key: string): boolean =>
    typed.length >= SHORTEST_WITH_SLIP && Math.abs(typed.length - key.length) <= 1 && slipsBetween(typed, key) <= 1;
  return (key) => !isFigureKey(key) && (key.startsWith(typed) || isAkin(stemsOf(key)) || isSlip(key));
}

/** Gives a function that picks, from a text's keys, those that stand for the sought word. */
export function wordFinder({ key: typed, names }: Sought): (keys: string[]) => string[] {
  const forms = new Set(names.filter(({ length }) => length === 1).flat(2));
  const longer = names.filter(({ length }) => length > 1).map((name) => name.map((word) => new Set(word)));
  const looksLike = lookingLike(typed);
  // Texts repeat their words, so each is compared once.
  const verdicts = new Map<string, boolean>();
  const isSought = (key: string): boolean => {
    if (!verdicts.has(key)) verdicts.set(key, forms.has(key) || looksLike(key));
    return verdicts.get(key) === true;
  };
  return (keys) => {
    const spelled = longer.filter((name) => name.every((word) => keys.some((key) => word.has(key)))).flat();
    return keys.filter((key) => isSought(key) || spelled.some((word) => word.has(key)));
  };
}

/** The items whose keys have the most of the sought words, provided that this is over half of them. */
export function bestMatching<Item>(items: Item[], keysOf: (item: Item) => string[], sought: Sought[]): Item[] {
  const finders = sought.map(wordFinder);
  const counts = items.map(keysOf).map((keys) => finders.filter((find) => find(keys).length > 0).length);
  const best = Math.max(0, ...counts);
  return best > sought.length / 2 ? items.filter((_, place) => counts[place] === best) : [];
}
