import { assemblePacks } from "#core/compiler/assemble-packs.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { contentHash } from "#core/compiler/content-hash.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { retitled } from "#core/importer/edit-yaml.ts";
import { idGiver } from "#core/importer/ids.ts";
import { mendedPassages, withMends } from "#core/importer/kept-mends.ts";
import { RESERVED_GAME_IDS } from "#core/model/addresses.ts";
import type { Draft } from "#core/model/draft.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import type { Mends } from "#core/model/mending.ts";
import { catalogEntryOf } from "#core/model/pack.ts";
import type { GameSource, Problem } from "#core/model/source.ts";
import { ownDocuments, type StoredSource, wholeSource } from "#core/records/extension.ts";
import type { PickedContent } from "#core/records/imported-game.ts";
import { type PackedGame, packPartId } from "#core/records/imported-game.ts";
import { STORED_PICTURE_FORMAT, type StoredPicture, storedPictureId } from "#core/records/stored-picture.ts";
import { type Lemmatiser, NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { JobError } from "#workers/messages.ts";

/** The dictionary is the importer's largest file. Until it is stored, an import without a network does without it. */
function loadLemmatiser(): Promise<Lemmatiser> {
  return import("./dictionary.ts").then(
    (module) => module.default,
    () => NO_DICTIONARY,
  );
}

export async function hasDictionary(): Promise<boolean> {
  return (await loadLemmatiser()) !== NO_DICTIONARY;
}

export function refuseIfAny(problems: Problem[]): void {
  if (problems.length > 0) throw new JobError({ code: "problems", problems });
}

/** Storing a view stores all of the buffer that it looks into. */
function withOwnBuffer(bytes: Uint8Array): Uint8Array {
  return bytes.byteLength === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
}

export async function compile(source: StoredSource): Promise<PackedGame> {
  const { id, files } = source;
  const { problems, languages, pictures: shown } = compileGame(wholeSource(source));
  for (const { text } of source.site ? languages : []) {
    for (const document of ownDocuments(source, text.game.documents)) document.isAdded = true;
  }
  const lemmatiser = await loadLemmatiser();
  const lacksDictionary = lemmatiser === NO_DICTIONARY;
  const packs = assemblePacks(languages, lemmatiser);
  const entries = Object.fromEntries(packs.map(({ pack }) => [pack.language, catalogEntryOf(pack)]));
  const parts = packs.flatMap(({ pack, index }) => [
    { id: packPartId(id, pack.language, "text"), format: pack.format, json: JSON.stringify(pack) },
    { id: packPartId(id, pack.language, "index"), format: index.format, json: JSON.stringify(index), lacksDictionary },
  ]);
  const saved = (source.pictures ?? []).map(({ path, bytes }) => ({ path, hash: contentHash(bytes), bytes }));
  // A bitmap is shown as it was saved, so both have one hash and it is stored once.
  const bytesById = new Map([
    ...saved.map(({ hash, bytes }) => [storedPictureId(hash, id), bytes] as const),
    ...shown.map(({ file, bytes }) => [storedPictureId(file, id), bytes] as const),
  ]);
  const storedPictures = [...bytesById].map(
    ([key, bytes]): StoredPicture => ({ id: key, format: STORED_PICTURE_FORMAT, bytes: withOwnBuffer(bytes) }),
  );
  const pictures = saved.map(({ path, hash }) => ({ path, hash }));
  return {
    documents: packs[0]?.pack.game.documents ?? [],
    id,
    files,
    pictures,
    storedPictures,
    entries: entries as PackedGame["entries"],
    parts: source.site ? parts.map((part) => ({ ...part, siteSource: source.site?.file })) : parts,
    // A player's errata or mend may take away what an event pack in the folder speaks of. Its page marks what is lacking.
    problems: problems.filter(({ code }) => code !== "unknown-in-event"),
    lacksDictionary,
  };
}

/** For a game that a device has held. A picture that its browser has lost leaves its description, and is no fault. */
export async function compileOrRefuse(source: StoredSource): Promise<PackedGame> {
  const packed = await compile(source);
  refuseIfAny(packed.problems.filter(({ code }) => code !== "missing-picture"));
  return packed;
}

interface NewGame {
  reading: PickedContent;
  /** What the player made of a draft's chunks. */
  mends?: Mends;
  /** What the game is to be called, which may differ from what it was read as. */
  title: string;
  /** The id of the game that it replaces. */
  replaces?: string;
  /** The ids of the games already on the device. */
  taken: string[];
}

function mendedFolder(draft: Draft, mends: Mends | undefined): Omit<GameSource, "id"> {
  if (!mends) return draftFiles(draft);
  const { files, pictures } = draftFiles({ ...draft, chunks: mends.chunks });
  return { files: withMends(files, FIRST_DOCUMENT, mendedPassages([], draft.chunks, mends)), pictures };
}

/** Gives what was read an id and compiles it. Problems may have cost it text, so a game with any is refused. */
export async function compileNew({ reading, mends, title, replaces, taken }: NewGame): Promise<PackedGame> {
  const freeId = idGiver([...RESERVED_GAME_IDS, ...taken], "game");
  const packed = await compile(
    reading.kind === "draft"
      ? { id: replaces ?? freeId(title), ...mendedFolder({ ...reading.draft, title }, mends) }
      : {
          ...reading.source,
          id: replaces ?? freeId(reading.source.id),
          files: title === reading.title ? reading.source.files : retitled(reading.source.files, title),
        },
  );
  refuseIfAny(packed.problems);
  return packed;
}
