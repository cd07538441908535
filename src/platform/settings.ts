import { isLanguage, type Language } from "#core/model/language.ts";
import { isText, preference } from "./preference.ts";
import type { WritableStore } from "./store.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const TEXT_SIZES = ["normal", "large", "larger"] as const;

function choice<Option>(name: string, options: readonly [Option, ...Option[]]): WritableStore<Option> {
  return preference(name, options[0], (value) => options.includes(value as Option));
}

// src/cli/site/head-scripts.ts reads these two before the app starts.
export const theme = choice("theme", THEMES);
export const textSize = choice("size", TEXT_SIZES);

export const lastLanguage = preference<Language | undefined>("language", undefined, isLanguage);

/** The key of the game that the site's root reopens. */
export const lastGame = preference<string | undefined>("game", undefined, isText);

export function chosenLevel(gameKey: string): WritableStore<string | undefined> {
  return preference<string | undefined>(`level:${gameKey}`, undefined, isText);
}
