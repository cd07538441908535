import type { Language } from "#core/model/language.ts";
import { createTranslator, type Translator } from "#i18n/translator.ts";
import { loadOnce } from "./view.tsx";

const LOADERS: Record<Language, () => Promise<Translator>> = {
  pl: () => import("#i18n/texts-pl.ts").then((texts) => createTranslator("pl", texts.default)),
  en: () => import("#i18n/texts-en.ts").then((texts) => createTranslator("en", texts.default)),
};

/** Each language's texts are a chunk of their own, so a page does not download the other's. */
export function loadTranslator(language: Language): Promise<Translator> {
  return loadOnce(LOADERS[language]);
}
