export const LANGUAGES = ["pl", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = "pl";

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.includes(value as Language);
}

export function perLanguage<Value>(make: (language: Language) => Value): Record<Language, Value> {
  return { pl: make("pl"), en: make("en") };
}
