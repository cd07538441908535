import { createInstance, type TOptions } from "i18next";
import type { Language } from "#core/model/language.ts";
import type { Namespace, TextKey } from "./keys.ts";

export type Translate<Name extends Namespace = "common"> = (key: TextKey<Name>, options?: TOptions) => string;

export interface Translator {
  language: Language;
  t: Translate;
}

/** `files` are the language's texts by their paths. Each file is a namespace. */
export function createTranslator(language: Language, files: Record<string, object>): Translator {
  const namespaces = Object.entries(files).map(([path, texts]) => [path.replace(/^.*\/|\.json$/g, ""), texts]);
  const i18next = createInstance();
  i18next.init({
    lng: language,
    fallbackLng: false,
    defaultNS: "common",
    resources: { [language]: Object.fromEntries(namespaces) },
    initAsync: false,
    // React escapes what it renders; a second escape would show entities.
    interpolation: { escapeValue: false },
  });
  return { language, t: (key, options) => i18next.t(key, options ?? {}) };
}
