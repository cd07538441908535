import { createInstance, type ResourceLanguage, type TOptions } from "i18next";
import type { Language } from "#core/model/language.ts";
import type { Namespace, TextKey } from "./keys.ts";

/** A folder is a language, and each of its files a namespace. They stay text until their language is used. */
const TEXTS = import.meta.glob<string>("./*/*.json", { eager: true, query: "?raw", import: "default" });

export type Translate<Name extends Namespace = "common"> = (key: TextKey<Name>, options?: TOptions) => string;

export interface Translator {
  language: Language;
  t: Translate;
}

function namespacesOf(language: Language): ResourceLanguage {
  const folder = `./${language}/`;
  const files = Object.entries(TEXTS).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(
    files.map(([path, json]) => [path.slice(folder.length, -".json".length), JSON.parse(json)]),
  );
}

function createTranslator(language: Language): Translator {
  const i18next = createInstance();
  i18next.init({
    lng: language,
    fallbackLng: false,
    defaultNS: "common",
    resources: { [language]: namespacesOf(language) },
    initAsync: false,
    // React escapes what it renders; a second escape would show entities.
    interpolation: { escapeValue: false },
  });
  return { language, t: (key, options) => i18next.t(key, options ?? {}) };
}

const translators: Partial<Record<Language, Translator>> = {};

export function translatorFor(language: Language): Translator {
  translators[language] ??= createTranslator(language);
  return translators[language];
}
