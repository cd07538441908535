import { readAffixes } from "#core/text/affixes.ts";
import { readDictionary } from "#core/text/dictionary.ts";

/** What repair asks of a spelling dictionary. Words come in lower case. */
export interface Lexicon {
  /** Names and abbreviations are not counted as words. */
  lemmasOf(word: string): string[];
  isName(word: string): boolean;
  /** False only if no word begins so, which cuts a search short. */
  mayBegin(start: string): boolean;
}

function sharedLength(first: string, second = ""): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

function longestSharedStart(sorted: string[], text: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? "") < text) low = middle + 1;
    else high = middle;
  }
  return Math.max(sharedLength(text, sorted[low - 1]), sharedLength(text, sorted[low]));
}

/** Takes the text of a Hunspell dictionary's two files. */
export function readLexicon(aff: string, dic: string): Lexicon {
  const [count = "", ...entries] = dic.split("\n");
  const dictionaryOf = (shape: RegExp) =>
    readDictionary(aff, [count, ...entries.filter((entry) => shape.test(entry))].join("\n"));
  const { prefixes, suffixes } = readAffixes(aff);
  const headwords = entries.map((entry) => entry.toLowerCase()).sort();
  const endingStarts = new Set(suffixes.flatMap(({ add }) => Array.from(add, (_, at) => add.slice(0, at + 1))));

  function beginsForm(start: string): boolean {
    const stem = longestSharedStart(headwords, start);
    for (let cut = stem; cut >= 0; cut--) if (cut === start.length || endingStarts.has(start.slice(cut))) return true;
    return false;
  }

  return {
    lemmasOf: dictionaryOf(/^\p{Ll}/u).lemmasOf,
    isName: dictionaryOf(/^\p{Lu}\p{Ll}/u).has,
    mayBegin: (start) =>
      beginsForm(start) || prefixes.some(({ add }) => start.startsWith(add) && beginsForm(start.slice(add.length))),
  };
}
