import { createInstance, type TOptions } from "i18next";
import { type Language, perLanguage } from "#core/model/language.ts";

/** Each language is a chunk of its own, and each of its files a namespace. */
const TEXTS: Record<Language, () => Promise<{ default: Record<string, object> }>> = {
  pl: () => import("./pl/index.ts"),
  en: () => import("./en/index.ts"),
};

/** The key starts with its namespace, as in `search:tab`, unless that is `common`. */
export type Translate = (key: string, options?: TOptions) => string;

export interface Translator {
  language: Language;
  t: Translate;
}

async function createTranslator(language: Language): Promise<Translator> {
  const files = Object.entries((await TEXTS[language]()).default);
  const i18next = createInstance();
  await i18next.init({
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
  // Every search result asks for the same few labels on every keystroke.
  const known = new Map<string, string>();
  const t: Translate = (key, options) => {
    const asked = options ? key + JSON.stringify(options) : key;
    if (!known.has(asked)) known.set(asked, i18next.t(key, options ?? {}));
    return known.get(asked) as string;
  };
  return { language, t };
}

export const TRANSLATORS = perLanguage((language) => (): Promise<Translator> => createTranslator(language));
