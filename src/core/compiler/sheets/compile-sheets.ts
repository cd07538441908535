import type { AidSources } from "#core/compiler/aid-sources.ts";
import type { Language } from "#core/model/language.ts";
import type { Sheet } from "#core/model/sheet.ts";

export function compileSheets(_sources: AidSources): Record<Language, Sheet[]> {
  return { pl: [], en: [] };
}
