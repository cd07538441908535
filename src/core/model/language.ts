export const LANGUAGES = ["pl", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = "pl";

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.includes(value as Language);
}

export function perLanguage<Value>(make: (language: Language) => Value): Record<Language, Value> {
  return { pl: make("pl"), en: make("en") };
}

/** The first of a browser's language tags, such as `en-GB`, that the app speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.toLowerCase().split("-")[0]).find(isLanguage) ?? DEFAULT_LANGUAGE;
}
