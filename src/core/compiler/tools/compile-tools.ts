import type { AidSources } from "#core/compiler/aid-sources.ts";
import type { Language } from "#core/model/language.ts";
import type { Tool } from "#core/model/tool.ts";

export function compileTools(_sources: AidSources): Record<Language, Tool[]> {
  return { pl: [], en: [] };
}
