import { stemmer } from "stemmer";
import { LANGUAGES, type Language } from "#core/model/language.ts";
import { groupBy } from "#core/text/group.ts";
import type { Lemmatiser } from "#core/text/lemmatiser.ts";
import { polishStem } from "#core/text/polish-root.ts";
import { keyOf } from "#core/text/words.ts";
import type { StoredLexicon, TermId } from "./search-index.ts";

/** Conditionals, emphatic imperatives and the past tense's "we" and "you": half of a verb's forms, and never typed. */
const UNTYPED_FORM = /(?:ł[aoy]?|li)(?:by(?:m|ś|śmy|ście)?|śmy|ście|e?ś)$|(?:my|cie)ż$|jże$/;

interface Lemma {
  /** As the game spells them. */
  words: string[];
  stem: string;
  endings: string;
}

function lemmaOf(words: string[], forms: string[]): Lemma {
  const keys = [...new Set(forms.map(keyOf))];
  let stem = keys[0] ?? "";
  for (const key of keys) while (!key.startsWith(stem)) stem = stem.slice(0, -1);
  const [own, ...others] = keys.map((key) => key.slice(stem.length));
  return { words, stem, endings: [own, ...others.sort()].join(" ") };
}

/**
 * A word with several lemmas takes the one that explains most of the game's words: "pole" joins "polu", not "poła".
 * The dictionary lists some forms on their own and lacks others; these join the words that share their stem.
 */
function polishLemmas(words: string[], lemmatiser: Lemmatiser): Lemma[] {
  const candidates = new Map(words.map((word) => [word, lemmatiser.lemmasOf(word)]));
  const support = groupBy([...candidates.values()].flat(), (lemma) => lemma);
  const forms = new Map([...support.keys()].map((lemma) => [lemma, lemmatiser.formsOf(lemma)]));
  const supportOf = (lemma: string): number => support.get(lemma)?.length ?? 0;
  const likeliest = (word: string): string | undefined =>
    candidates
      .get(word)
      ?.filter((lemma) => (forms.get(lemma)?.length ?? 0) > 1)
      .sort((first, second) => supportOf(second) - supportOf(first))[0];

  const stemOf = (word: string): string => polishStem(keyOf(word));
  const lemmaOfStem = new Map(words.flatMap((word) => likeliest(word) ?? []).map((lemma) => [stemOf(lemma), lemma]));
  for (const word of words) if (!likeliest(word) && !lemmaOfStem.has(stemOf(word))) lemmaOfStem.set(stemOf(word), word);

  return [...groupBy(words, (word) => likeliest(word) ?? lemmaOfStem.get(stemOf(word)) ?? word)].map(([lemma, seen]) =>
    lemmaOf(seen, [lemma, ...seen, ...(forms.get(lemma) ?? []).filter((form) => !UNTYPED_FORM.test(form))]),
  );
}

function englishLemmas(words: string[]): Lemma[] {
  return [...groupBy(words, (word) => stemmer(keyOf(word))).values()].map((seen) => lemmaOf(seen, seen));
}

export interface BuiltLexicon {
  stored: StoredLexicon;
  size: number;
  terms: Map<Language, Map<string, TermId>>;
}

/** Takes a game's distinct lower-case words in each language. */
export function buildLexicon(words: Map<Language, Set<string>>, lemmatiser: Lemmatiser): BuiltLexicon {
  const paradigms = new Map<string, number>();
  const terms: BuiltLexicon["terms"] = new Map();
  let size = 0;
  const parts = LANGUAGES.map((language) => {
    const sorted = [...(words.get(language) ?? [])].sort();
    const lemmas = language === "pl" ? polishLemmas(sorted, lemmatiser) : englishLemmas(sorted);
    terms.set(language, new Map(lemmas.flatMap((lemma, place) => lemma.words.map((word) => [word, size + place]))));
    size += lemmas.length;
    for (const { endings } of lemmas) if (!paradigms.has(endings)) paradigms.set(endings, paradigms.size);
    return {
      language,
      stems: lemmas.map(({ stem }) => stem),
      paradigms: lemmas.map(({ endings }) => paradigms.get(endings) ?? 0),
    };
  });
  return { stored: { paradigms: [...paradigms.keys()], parts }, size, terms };
}
