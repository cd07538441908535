import { createInstance, type ResourceLanguage, type TOptions } from "i18next";
import type { Language } from "#core/model/language.ts";
import { defineLazy } from "#core/model/lazy.ts";
import type { Namespace, TextKey } from "./keys.ts";

/**
 * A folder is a language, and each of its files a namespace. Loaded apart, they would delay every start; kept as text,
 * those that a page does not use cost it nothing.
 */
const TEXTS = import.meta.glob<string>("./*/*.json", { eager: true, query: "?raw", import: "default" });

export type Translate<Name extends Namespace = "common"> = (key: TextKey<Name>, options?: TOptions) => string;

export interface Translator {
  language: Language;
  t: Translate;
}

function namespacesOf(language: Language): ResourceLanguage {
  const folder = `./${language}/`;
  const namespaces = {};
  for (const [path, json] of Object.entries(TEXTS)) {
    if (path.startsWith(folder))
      defineLazy(namespaces, path.slice(folder.length, -".json".length), () => JSON.parse(json));
  }
  return namespaces;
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
  // Every search result asks for the same few labels on every keystroke.
  const known = new Map<string, string>();
  const t: Translate = (key, options) => {
    const asked = options ? key + JSON.stringify(options) : key;
    if (!known.has(asked)) known.set(asked, i18next.t(key, options ?? {}));
    return known.get(asked) as string;
  };
  return { language, t };
}

const translators: Partial<Record<Language, Translator>> = {};

export function translatorFor(language: Language): Translator {
  translators[language] ??= createTranslator(language);
  return translators[language];
}
