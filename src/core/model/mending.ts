import type { Draft, DraftChunk } from "./draft.ts";
import { mergeChunkUp, renameChunk } from "./mend-draft.ts";

/** What mending needs of a draft. A document of a saved game can give this much too. */
export type MendableDraft = Pick<Draft, "title" | "language" | "chapters" | "chunks" | "pictures" | "printedPages">;

/** A draft's chunks as the player has left them. */
export interface Mends {
  chunks: DraftChunk[];
  /** By the id of a chunk that was merged away: the id of the one that took its text, and so takes its links. */
  mergedInto: ReadonlyMap<string, string>;
}

/** All of a player's unsaved work on a draft. */
export interface Mending extends Mends {
  /** What stood before each edit, oldest first. */
  history: Mends[];
  /** By chunk id: text that was typed and is not applied yet, perhaps because it has an error. */
  typed: ReadonlyMap<string, string>;
  /** The chunk whose title the last edit changed. Further keys in that title belong to the same edit. */
  renamed?: string;
}

export function startMending(chunks: DraftChunk[]): Mending {
  return { chunks, mergedInto: new Map(), history: [], typed: new Map() };
}

/** One edit, which can be undone. */
export function withChunks(mending: Mending, chunks: DraftChunk[]): Mending {
  const present = new Set(chunks.map(({ id }) => id));
  return {
    chunks,
    // Splitting a merged chunk at its old heading brings its id back.
    mergedInto: new Map([...mending.mergedInto].filter(([id]) => !present.has(id))),
    history: [...mending.history, { chunks: mending.chunks, mergedInto: mending.mergedInto }],
    typed: mending.typed,
  };
}

export function withChunk(mending: Mending, chunk: DraftChunk): Mending {
  return withChunks(
    mending,
    mending.chunks.map((each) => (each.id === chunk.id ? chunk : each)),
  );
}

export function withTitle(mending: Mending, id: string, title: string): Mending {
  const chunks = renameChunk(mending.chunks, id, title);
  return mending.renamed === id ? { ...mending, chunks } : { ...withChunks(mending, chunks), renamed: id };
}

/** Joins the chunk to the one before it. */
export function withMerge(mending: Mending, id: string): Mending {
  const into = mending.chunks[mending.chunks.findIndex((chunk) => chunk.id === id) - 1];
  if (!into) return mending;
  const merged = withChunks(mending, mergeChunkUp(mending.chunks, id));
  return { ...merged, mergedInto: new Map(merged.mergedInto).set(id, into.id) };
}

/** Without a `text`, it forgets what was typed. */
export function withTyped(mending: Mending, id: string, text?: string): Mending {
  const typed = new Map(mending.typed);
  if (text === undefined) typed.delete(id);
  else typed.set(id, text);
  return { ...mending, typed };
}

export function withLastUndone({ history, typed, chunks, mergedInto }: Mending): Mending {
  return { ...(history.at(-1) ?? { chunks, mergedInto }), history: history.slice(0, -1), typed };
}

/** The first chunk with text that was typed and not applied. */
export function unfinishedChunk({ chunks, typed }: Mending): DraftChunk | undefined {
  return chunks.find(({ id }) => typed.has(id));
}

export function hasWork(mending: Mending): boolean {
  return mending.history.length > 0 || unfinishedChunk(mending) !== undefined;
}
