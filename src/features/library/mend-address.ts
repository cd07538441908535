import { address } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";

/** Where one document of a stored game is mended, with a rule's chunk open if one is named. */
export function mendAddress(language: Language, game: string, document: string, rule?: string): string {
  const query = { mend: game, ...(document !== FIRST_DOCUMENT && { document }), ...(rule && { chunk: rule }) };
  return `${address(language, "library")}?${new URLSearchParams(query)}`;
}
