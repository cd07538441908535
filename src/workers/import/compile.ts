import { assemblePacks } from "#core/compiler/assemble-packs.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { idGiver } from "#core/importer/ids.ts";
import { RESERVED_GAME_IDS } from "#core/model/addresses.ts";
import { catalogEntryOf } from "#core/model/pack.ts";
import type { GameSource, Problem } from "#core/model/source.ts";
import type { Reading } from "#core/records/imported-game.ts";
import { type PackedGame, packPartId } from "#core/records/imported-game.ts";
import { type Lemmatiser, NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { JobError } from "#workers/messages.ts";

/** The dictionary is the importer's largest file. Until it is stored, an import without a network does without it. */
function loadLemmatiser(): Promise<Lemmatiser> {
  return import("./dictionary.ts").then(
    (module) => module.default,
    () => NO_DICTIONARY,
  );
}

export function refuseIfAny(problems: Problem[]): void {
  if (problems.length > 0) throw new JobError({ code: "problems", problems });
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

interface NewGame {
  reading: Reading;
  /** The id of the game that it replaces. */
  replaces?: string;
  /** The ids of the games already on the device. */
  taken: string[];
}

/** Gives what was read an id and compiles it. Problems may have cost it text, so a game with any is refused. */
export async function compileNew({ reading, replaces, taken }: NewGame): Promise<PackedGame> {
  const freeId = idGiver([...RESERVED_GAME_IDS, ...taken], "game");
  const packed = await compile(
    reading.kind === "draft"
      ? { id: replaces ?? freeId(reading.draft.title), ...draftFiles(reading.draft) }
      : { id: replaces ?? freeId(reading.source.id), files: reading.source.files },
  );
  refuseIfAny(packed.problems);
  return packed;
}
