// The changes that the library makes to a game's documents. Beyond what `shelf.ts` does, they keep the player's mends.

import { compileGame } from "#core/compiler/compile-game.ts";
import type { Draft, DraftChunk } from "#core/model/draft.ts";
import type { EntryDecision } from "#core/model/entry.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import type { GameSource } from "#core/model/source.ts";
import { carryMends, type MendedPassage, readMends, withMends } from "./kept-mends.ts";
import { savedDraft } from "./saved-draft.ts";
import {
  addDocument,
  findEdition,
  folderOfDocument,
  recordDecision,
  removeDocument,
  replaceDocument,
  savedDocuments,
  withIdsIn,
} from "./shelf.ts";

interface NewText {
  draft: Draft;
  /** What the player mended in its preview, by the draft's ids. */
  mended?: MendedPassage[];
}

export type ShelfChange =
  | ({ kind: "add" } & NewText)
  /** Without a `document`, it replaces the one that the draft is an edition of, or else the first. */
  | ({ kind: "replace"; document?: string } & NewText)
  | { kind: "remove"; document: string }
  | { kind: "decide"; document: string; entry: string; decision: EntryDecision | undefined };

export interface ChangedShelf {
  source: GameSource;
  document: string;
  /** The titles of the rules whose mends give way to a new edition's words. */
  superseded: string[];
}

/** `to` holds the chunks of `from` in the same order, under other ids. */
function renamed(passages: MendedPassage[], from: DraftChunk[], to: DraftChunk[]): MendedPassage[] {
  const ids = new Map(from.map(({ id }, place) => [id, to[place]?.id]));
  return passages.map(({ read, rules }) => ({ read, rules: rules.flatMap((id) => ids.get(id) ?? []) }));
}

function savedText(source: GameSource, id: string): Pick<Draft, "chunks" | "pictures"> {
  const packs = compileGame(source, { join: false }).languages.map(({ text }) => text);
  const document = packs[0]?.game.documents.find((each) => each.id === id);
  const pack = packs.find(({ language }) => language === document?.language);
  const folder = folderOfDocument(id);
  return {
    chunks: pack && document ? savedDraft(source.files, pack, document).chunks : [],
    pictures: (source.pictures ?? [])
      .filter(({ path }) => path.startsWith(`${folder}pictures/`))
      .map(({ path, bytes }) => ({ path: path.slice(folder.length), bytes })),
  };
}

function add(old: GameSource, { draft, mended = [] }: NewText): ChangedShelf {
  const { source, document } = addDocument(old, draft);
  if (mended.length === 0) return { source, document, superseded: [] };
  const passages = renamed(mended, draft.chunks, withIdsIn(savedDocuments(old), document, draft).draft.chunks);
  return { source: { ...source, files: withMends(source.files, document, passages) }, document, superseded: [] };
}

function editionOrFirst(source: GameSource, draft: Draft): string {
  const saved = savedDocuments(source);
  return (findEdition(saved, draft) ?? saved[0])?.id ?? FIRST_DOCUMENT;
}

function replace(old: GameSource, named: string | undefined, { draft, mended = [] }: NewText): ChangedShelf {
  const document = named ?? editionOrFirst(old, draft);
  const earlier = readMends(old.files, document);
  if (earlier.length + mended.length === 0)
    return { source: replaceDocument(old, document, draft).source, document, superseded: [] };
  const saved = savedDocuments(old);
  const withIds = (edition: Draft): Draft =>
    withIdsIn(saved, document, edition, saved.find(({ id }) => id === document)?.rules).draft;
  const edition = withIds(draft);
  const carried = carryMends(earlier, savedText(old, document), edition);
  const { source } = replaceDocument(old, document, carried.draft);
  const passages = renamed(
    [...carried.kept, ...renamed(mended, draft.chunks, edition.chunks)],
    carried.draft.chunks,
    withIds(carried.draft).chunks,
  );
  const files = withMends(source.files, document, passages);
  return { source: { ...source, files }, document, superseded: carried.superseded };
}

export function changeShelf(old: GameSource, change: ShelfChange): ChangedShelf {
  if (change.kind === "add") return add(old, change);
  if (change.kind === "replace") return replace(old, change.document, change);
  const { document } = change;
  const source =
    change.kind === "remove"
      ? removeDocument(old, document)
      : recordDecision(old, document, change.entry, change.decision);
  return { source, document, superseded: [] };
}
