import { createContext, use, useMemo } from "react";
import type { Language } from "#core/model/language.ts";
import type { Namespace, TextKey } from "./keys.ts";
import type { Translate, Translator } from "./translator.ts";

// A translator never changes its language, so a context does all that react-i18next's hook would, at a fraction
// of its cost on each mount.
export const TranslatorContext = createContext<Translator | undefined>(undefined);

function useTranslator(): Translator {
  const translator = use(TranslatorContext);
  if (!translator) throw new Error("This component needs a translator above it.");
  return translator;
}

export function useTranslation<Name extends Namespace = "common">(namespace?: Name): { t: Translate<Name> } {
  const { t } = useTranslator();
  return useMemo(
    () => ({
      t: (key: string, options) =>
        t((namespace && !key.includes(":") ? `${namespace}:${key}` : key) as TextKey, options),
    }),
    [t, namespace],
  );
}

export function useLanguage(): Language {
  return useTranslator().language;
}
