import * as z from "zod";
import { LANGUAGES, type Language } from "#core/model/language.ts";

/** One line of text, however the file wraps it. */
export const textSchema = z
  .string()
  .overwrite((text) => text.replace(/[ \t\n]+/g, " ").trim())
  .min(1, "is empty");

type PerLanguage<Value> = Partial<Record<Language, Value | undefined>>;

export type Words = string | PerLanguage<string>;
export type WordLists = string[] | PerLanguage<string[]>;

function perLanguage<Value>(value: z.ZodType<Value>): z.ZodType<PerLanguage<Value>> {
  return z.strictObject(Object.fromEntries(LANGUAGES.map((language) => [language, value.optional()])));
}

/** One string, or a string per language. */
export const wordsSchema: z.ZodType<Words> = z.union([
  textSchema,
  perLanguage(textSchema).refine((words) => Object.keys(words).length > 0, "is empty"),
]);

/** One list, or a list per language. */
export const wordListsSchema: z.ZodType<WordLists> = z.union([z.array(textSchema), perLanguage(z.array(textSchema))]);

export interface WordPicker {
  (words: Words): string;
  (words: Words | undefined): string | undefined;
}

/** Picks the words in `language`, else in the game's own language, else in any. */
export function wordPicker(language: Language, gameLanguage: Language): WordPicker {
  return ((words: Words | undefined) =>
    typeof words === "object"
      ? (words[language] ?? words[gameLanguage] ?? Object.values(words)[0])
      : words) as WordPicker;
}

/** Lists do not fall back: another language's inflections and slang are of no use in this one. */
export function pickList(lists: WordLists | undefined, language: Language): string[] {
  return (Array.isArray(lists) ? lists : lists?.[language]) ?? [];
}
