/**
 * Polish inflection, for building a search index. There are two ways to get one:
 *
 * - `readDictionary(aff, dic)` from ./dictionary.ts, given the text of dictionary-pl's index.aff and index.dic. It runs
 *   anywhere, so a worker that compiles an imported game can fetch the two files and drop them afterwards.
 * - `NO_DICTIONARY`, when those files are out of reach. Search then joins a word's forms by their stem alone, and misses
 *   some of those whose stem changes.
 */
export interface Lemmatiser {
  /** The lower-case headwords that a word may be a form of; none when it is unknown. */
  lemmasOf(word: string): string[];
  /** Every form of a headword, itself included. */
  formsOf(lemma: string): string[];
}

export const NO_DICTIONARY: Lemmatiser = { lemmasOf: () => [], formsOf: () => [] };
