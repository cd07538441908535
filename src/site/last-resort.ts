import type { Language } from "#core/model/language.ts";

/** Shown when the interface's own texts could not be loaded, so it cannot be one of them. */
export const LAST_RESORT: Record<Language, { message: string; retry: string }> = {
  pl: { message: "Rozjemca nie może się wczytać. Połącz się z siecią.", retry: "Spróbuj ponownie" },
  en: { message: "Rozjemca cannot load. Connect to the network.", retry: "Try again" },
};

/** For pages that have no script to draw it. An empty link leads to the address that it stands on. */
export function lastResortHtml(): string {
  return Object.entries(LAST_RESORT)
    .map(([language, { message, retry }]) => `<p lang="${language}">${message} <a href="">${retry}</a></p>`)
    .join("");
}
