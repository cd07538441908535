import { assemblePacks } from "#core/compiler/assemble-packs.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { type PackedGame, packPartId } from "#core/model/imported-game.ts";
import { catalogEntryOf } from "#core/model/pack.ts";
import type { GameSource } from "#core/model/source.ts";
import { type Lemmatiser, NO_DICTIONARY } from "#core/text/lemmatiser.ts";

/** The dictionary is the importer's largest file. Until it is stored, an import without a network does without it. */
function loadLemmatiser(): Promise<Lemmatiser> {
  return import("./dictionary.ts").then(
    (module) => module.default,
    () => NO_DICTIONARY,
  );
}

export async function compile({ id, files }: GameSource): Promise<PackedGame> {
  const { problems, languages } = compileGame({ id, files });
  const packs = assemblePacks(languages, await loadLemmatiser());
  const entries = Object.fromEntries(packs.map(({ pack }) => [pack.language, catalogEntryOf(pack)]));
  const parts = packs.flatMap(({ pack, index }) => [
    { id: packPartId(id, pack.language, "text"), format: pack.format, json: JSON.stringify(pack) },
    { id: packPartId(id, pack.language, "index"), format: index.format, json: JSON.stringify(index) },
  ]);
  return { id, files, entries: entries as PackedGame["entries"], parts, problems };
}
