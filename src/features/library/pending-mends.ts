import { gameKey } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT, type GameDocument } from "#core/model/game.ts";
import { LANGUAGES } from "#core/model/language.ts";
import { hasWork, type MendableDraft, type Mending, startMending } from "#core/model/mending.ts";
import type { SourceFile } from "#core/model/source.ts";
import { ownDocuments, storedGameRef, wholeSource } from "#core/records/extension.ts";
import { bookId } from "#core/records/stored-book.ts";
import { readRecord } from "#platform/database.ts";
import { type JobOptions, runJob } from "#platform/import/run-job.ts";
import { readGameSource } from "#platform/import/stored-games.ts";
import { loadPack } from "#platform/packs.ts";

/** One document of a saved game, while it is being mended. */
export interface PendingMends {
  /** The game's files as they were when mending began. */
  files: SourceFile[];
  draft: MendableDraft;
  document: string;
  /** All that the player may mend. */
  documents: GameDocument[];
  mending: Mending;
  title: string;
  ruleIds: string[];
  translatedIds: ReadonlySet<string>;
  /** The player's own file. */
  book: File[] | undefined;
}

/** By book id. They are kept outside the page, so that a look at a rule does not cost the player their edits. */
export const pendingMends = new Map<string, PendingMends>();

export function hasMends({ mending, title, draft }: PendingMends): boolean {
  return hasWork(mending) || title !== draft.title;
}

/** Gives nothing when there is no such game or document. `FIRST_DOCUMENT` stands for whichever is first now. */
export async function openForMending(
  id: string,
  wanted: string,
  options: JobOptions,
): Promise<PendingMends | undefined> {
  const ref = storedGameRef(id);
  const [game, ...packs] = await Promise.all([
    readRecord("games", id),
    ...LANGUAGES.map((language) => loadPack(ref, language)),
  ]);
  const documentId = (wanted === FIRST_DOCUMENT && packs[0]?.game.documents[0].id) || wanted;
  const language = packs[0]?.game.documents.find((each) => each.id === documentId)?.language;
  const pack = packs.find((each) => each?.language === language);
  const documents = game && pack ? ownDocuments(game, pack.game.documents) : [];
  const document = documents.find((each) => each.id === documentId);
  if (!game || !pack || !document) return undefined;
  const { files, pictures = [] } = wholeSource(await readGameSource(game));
  const [draft, book] = await Promise.all([
    runJob("openSaved", { files, pack, document }, options),
    readRecord("books", bookId(gameKey(ref), documentId)),
  ]);
  const folder = `documents/${documentId}/`;
  const own = pictures.map(({ path, bytes }) => ({
    path: path.toLowerCase().startsWith(folder) ? path.slice(folder.length) : path,
    bytes,
  }));
  const translations = packs.flatMap((other) => (other === pack ? [] : (other?.rules ?? [])));
  return {
    files,
    draft: { ...draft, pictures: own },
    document: documentId,
    documents,
    mending: startMending(draft.chunks),
    title: draft.title,
    ruleIds: pack.rules.map((rule) => rule.id),
    translatedIds: new Set(translations.filter((rule) => !rule.language).map((rule) => rule.id)),
    book: book?.files,
  };
}
