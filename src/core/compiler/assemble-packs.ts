import { type CompiledLanguage, PACK_FORMAT, type Pack } from "#core/model/pack.ts";
import { buildIndex } from "#core/search/build-index.ts";
import type { SearchIndex } from "#core/search/search-index.ts";
import type { Lemmatiser } from "#core/text/lemmatiser.ts";
import { contentHash } from "./content-hash.ts";

export interface AssembledPack {
  pack: Pack;
  index: SearchIndex;
}

/** Indexes a game, and gives each language's pack a hash that changes with its text or the index. */
export function assemblePacks(languages: CompiledLanguage[], lemmatiser: Lemmatiser): AssembledPack[] {
  const index = buildIndex(languages, lemmatiser);
  return languages.map(({ text }) => {
    const hash = contentHash(JSON.stringify([PACK_FORMAT, text, index]));
    return { pack: { format: PACK_FORMAT, hash, ...text }, index };
  });
}
