import { stemmer } from "stemmer";
import VOCABULARY from "#content/vocabulary.json" with { type: "json" };
import { LANGUAGES, type Language } from "#core/model/language.ts";
import { keyedWordsOf } from "#core/text/notation.ts";
import { polishRoot } from "#core/text/polish-root.ts";
import { isIgnored } from "#core/text/stop-words.ts";
import { keyOf } from "#core/text/words.ts";

const ROOT_IN: Record<Language, (key: string) => string> = { pl: polishRoot, en: stemmer };

const STEMS = new Set(
  VOCABULARY.flatMap(({ pl, en }) => [
    ...pl.map((name) => polishRoot(keyOf(name))),
    ...en.map((name) => stemmer(keyOf(name))),
  ]),
);

/** A word that players use is no slip of the thumb, even in a game that lacks it. Takes a folded word. */
export function isGeneralWord(key: string): boolean {
  return STEMS.has(polishRoot(key)) || STEMS.has(stemmer(key));
}

/** The groups of the vocabulary that all games share, less those of which this game's words spell no name. */
export function generalGroupsFor(words: Map<Language, Set<string>>): Record<Language, string[]>[] {
  const users = LANGUAGES.map((language) => {
    const rootOf = ROOT_IN[language];
    const roots = new Set([...(words.get(language) ?? [])].map((word) => rootOf(keyOf(word))));
    const isUsed = (name: string): boolean =>
      keyedWordsOf(name).every(({ key }) => isIgnored(key) || roots.has(rootOf(key)));
    return (group: Record<Language, string[]>): boolean => group[language].some(isUsed);
  });
  return VOCABULARY.filter((group) => users.some((uses) => uses(group)));
}
