import { createInstance, type i18n } from "i18next";
import type { Language } from "#core/model/language.ts";

/** Each language is a chunk of its own, and each of its files a namespace. */
const TEXTS: Record<Language, () => Promise<{ default: Record<string, object> }>> = {
  pl: () => import("./pl/index.ts"),
  en: () => import("./en/index.ts"),
};

export async function createTranslator(language: Language): Promise<i18n> {
  const files = Object.entries((await TEXTS[language]()).default);
  const translator = createInstance();
  await translator.init({
    lng: language,
    fallbackLng: false,
    defaultNS: "common",
    resources: {
      [language]: Object.fromEntries(files.map(([path, texts]) => [path.slice(2, -".json".length), texts])),
    },
    initAsync: false,
    // React escapes what it renders; a second escape would show entities.
    interpolation: { escapeValue: false },
  });
  return translator;
}
