import { createInstance, type i18n as I18next, type TOptions } from "i18next";
import type { Language } from "#core/model/language.ts";
import type { Namespace, TextKey } from "./keys.ts";

export type Translate<Name extends Namespace = "common"> = (key: TextKey<Name>, options?: TOptions) => string;

export interface Translator {
  language: Language;
  t: Translate;
}

const instances: I18next[] = [];
const addedFiles: Record<string, object> = {};

function namespacesOf(language: string, files: Record<string, object>): [string, object][] {
  return Object.entries(files)
    .filter(([path]) => path.includes(`/${language}/`))
    .map(([path, texts]) => [path.replace(/^.*\/|\.json$/g, ""), texts]);
}

/** Gives every translator, also those made later, files of texts that come with a lazy view and not with every page. */
export function addTexts(files: Record<string, object>): void {
  Object.assign(addedFiles, files);
  for (const i18next of instances) {
    for (const [namespace, texts] of namespacesOf(i18next.language, files))
      i18next.addResourceBundle(i18next.language, namespace, texts);
  }
}

/** `files` are the language's texts by their paths. Each file is a namespace. */
export function createTranslator(language: Language, files: Record<string, object>): Translator {
  const namespaces = namespacesOf(language, { ...files, ...addedFiles });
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
  instances.push(i18next);
  return { language, t: (key, options) => i18next.t(key, options ?? {}) };
}
