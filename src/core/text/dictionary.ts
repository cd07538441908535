import { type Affix, readAffixes } from "./affixes.ts";
import { groupBy } from "./group.ts";
import type { Lemmatiser } from "./lemmatiser.ts";

/** A spelling dictionary. It ignores letter case and heeds diacritics. */
export interface Dictionary extends Lemmatiser {
  /** Whether this is a word, in any of its forms. */
  has(word: string): boolean;
}

function readHeadwords(text: string): Map<string, string> {
  const flagsOf = new Map<string, string>();
  // The first line is a count.
  for (const line of text.split(/\r?\n/).slice(1)) {
    const slash = line.indexOf("/");
    const word = (slash < 0 ? line : line.slice(0, slash)).toLowerCase();
    if (word) flagsOf.set(word, (flagsOf.get(word) ?? "") + (slash < 0 ? "" : line.slice(slash + 1)));
  }
  return flagsOf;
}

/** Takes the text of a Hunspell dictionary's two files. Forms are worked out on demand, so reading is quick. */
export function readDictionary(aff: string, dic: string): Dictionary {
  const { prefixes, suffixes } = readAffixes(aff);
  const suffixesByEnding = groupBy(suffixes, (suffix) => suffix.add);
  const suffixesByFlag = groupBy(suffixes, (suffix) => suffix.flag);
  const longestEnding = Math.max(0, ...suffixes.map((suffix) => suffix.add.length));
  const flagsOf = readHeadwords(dic);

  const takes = (headword: string, affix: Affix): boolean =>
    (flagsOf.get(headword)?.includes(affix.flag) ?? false) && affix.condition.test(headword);

  function withoutSuffix(word: string): string[] {
    const headwords = flagsOf.has(word) ? [word] : [];
    for (let cut = Math.max(0, word.length - longestEnding); cut <= word.length; cut++) {
      for (const suffix of suffixesByEnding.get(word.slice(cut)) ?? []) {
        const headword = word.slice(0, cut) + suffix.strip;
        if (takes(headword, suffix)) headwords.push(headword);
      }
    }
    return headwords;
  }

  // A prefix stays on the lemma: "niezdany" is not a form of "zdany" to a reader.
  function lemmasOf(anyCase: string): string[] {
    const word = anyCase.normalize("NFC").toLowerCase();
    const prefixed = prefixes
      .filter((prefix) => word.startsWith(prefix.add))
      .flatMap((prefix) =>
        withoutSuffix(word.slice(prefix.add.length))
          .filter((headword) => takes(headword, prefix))
          .map((headword) => prefix.add + headword),
      );
    return [...new Set([...withoutSuffix(word), ...prefixed])];
  }

  function inflect(headword: string): string[] {
    const inflected = [...(flagsOf.get(headword) ?? "")]
      .flatMap((flag) => suffixesByFlag.get(flag) ?? [])
      .filter((suffix) => suffix.condition.test(headword))
      .map((suffix) => headword.slice(0, headword.length - suffix.strip.length) + suffix.add);
    return flagsOf.has(headword) ? [headword, ...inflected] : [];
  }

  function formsOf(lemma: string): string[] {
    const prefixed = prefixes
      .filter((prefix) => lemma.startsWith(prefix.add) && takes(lemma.slice(prefix.add.length), prefix))
      .flatMap((prefix) => inflect(lemma.slice(prefix.add.length)).map((form) => prefix.add + form));
    return [...new Set([...inflect(lemma), ...prefixed])];
  }

  return { lemmasOf, formsOf, has: (word) => lemmasOf(word).length > 0 };
}
