import { LANGUAGES, type Language, perLanguage } from "#core/model/language.ts";
import type { Difference } from "./compare-editions.ts";

/** A rule that an update changed, with the language of the two wordings that show it. */
export interface NewsItem extends Difference {
  language: Language;
}

/** What updates have changed in one game, for a reader of each language. */
export type GameNews = Record<Language, NewsItem[]>;

/**
 * `differences` has a list for each language whose earlier text is known. A reader gets their own language's list, and
 * whatever else changed in the game's `original` language, since a translation may lag behind it. A reader whose
 * language has no list gets the other's.
 */
export function newsOf(differences: Partial<Record<Language, Difference[]>>, original?: Language): GameNews {
  const itemsIn = (language: Language): NewsItem[] => differences[language]?.map((one) => ({ ...one, language })) ?? [];
  return perLanguage((language) => {
    const own = itemsIn(language);
    const listed = new Set(own.map(({ rule }) => rule.id));
    const others = LANGUAGES.filter((other) => other !== language && (other === original || !differences[language]));
    return [...own, ...others.flatMap(itemsIn).filter(({ rule }) => !listed.has(rule.id))];
  });
}
