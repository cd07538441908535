import { type CompiledLanguage, PACK_FORMAT, type Pack } from "#core/model/pack.ts";
import { buildIndex } from "#core/search/build-index.ts";
import type { SearchIndex } from "#core/search/search-index.ts";
import type { Lemmatiser } from "#core/text/lemmatiser.ts";
import { contentHash } from "./content-hash.ts";

export interface AssembledPack {
  pack: Pack;
  index: SearchIndex;
}

/** Indexes each language, and names its text and index with one hash so that the two cannot drift. */
export function assemblePacks(languages: CompiledLanguage[], lemmatiser: Lemmatiser): AssembledPack[] {
  return languages.map(({ text }) => {
    const index = buildIndex(languages, text.language, lemmatiser);
    const hash = contentHash(JSON.stringify([PACK_FORMAT, text, index]));
    return { pack: { format: PACK_FORMAT, hash, ...text }, index };
  });
}
