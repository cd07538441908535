import type { Language } from "#core/model/language.ts";
import type { CompiledLanguage } from "#core/model/pack.ts";
import { fold } from "#core/text/fold.ts";
import type { Lemmatiser } from "#core/text/lemmatiser.ts";
import { INDEX_FORMAT, type SearchIndex } from "./search-index.ts";

/** Indexes the game in `language`, with the names that its rules have in the other languages. */
export function buildIndex(languages: CompiledLanguage[], language: Language, lemmatiser: Lemmatiser): SearchIndex {
  const rules = languages.find(({ text }) => text.language === language)?.text.rules ?? [];
  const names = rules.map(({ title }) => title.split(" ").map((word) => fold(lemmatiser.lemmasOf(word)[0] ?? word)));
  return { format: INDEX_FORMAT, names };
}
