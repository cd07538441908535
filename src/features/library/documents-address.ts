import { address } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";

/** Where the documents of the game with the key `game` are listed and added to, or where one of them is replaced. */
export function documentsAddress(language: Language, game: string, replace?: string): string {
  return `${address(language, "library")}?${new URLSearchParams({ game, ...(replace && { replace }) })}`;
}
