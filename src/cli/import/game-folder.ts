import { join } from "node:path";
import { readGame } from "#cli/content/read-game.ts";
import { isGameYaml } from "#core/compiler/game-files.ts";
import { readGameInfo } from "#core/compiler/game-info.ts";
import { wordPicker } from "#core/compiler/yaml/words.ts";
import { folderOfDocument, type SavedDocument, savedDocuments } from "#core/importer/shelf.ts";
import type { SavedRule } from "#core/match/keep-ids.ts";
import type { Draft } from "#core/model/draft.ts";
import { chunkText } from "#core/model/draft-tree.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import { fingerprintOf, type ImportRecord } from "./record.ts";
import { type Destination, openDestination, readImportRecord } from "./save-game.ts";

/** A document of a game's folder, as it is there now. One that was written by hand has no record. */
export interface FolderDocument extends SavedDocument {
  record?: ImportRecord;
}

export interface GameFolder extends Destination {
  /** Undefined while the folder holds no game. */
  title?: string;
  documents: FolderDocument[];
}

export async function openGameFolder(out: string, force: boolean): Promise<GameFolder> {
  const destination = await openDestination(out, force);
  const source = destination.holdsGame ? await readGame(destination.dir) : undefined;
  const gameFile = source?.files.find(({ path }) => isGameYaml(path));
  if (!source || !gameFile) return { ...destination, documents: [] };
  const documents: FolderDocument[] = [];
  for (const document of savedDocuments(source)) {
    const folder = join(out, folderOfDocument(document.id));
    const record = document.id === FIRST_DOCUMENT ? destination.record : await readImportRecord(folder, force);
    documents.push({ ...document, record });
  }
  const { title, language } = readGameInfo(source.id, { ...gameFile, report: () => {} });
  return { ...destination, title: wordPicker(language, language)(title), documents };
}

/**
 * The rules that the last import wrote, also those whose files the owner has deleted or rewritten since. Where the draft
 * has a rule's text unchanged, the record's hash shows it.
 */
export function importedRules({ record, rules }: Pick<FolderDocument, "record" | "rules">, draft: Draft): SavedRule[] {
  if (!record) return rules;
  const present = new Map(rules.map(({ id, text }) => [id, text]));
  const unchanged = new Map(draft.chunks.map((chunk) => [fingerprintOf(chunk, record.format).body, chunkText(chunk)]));
  return record.rules.map(({ id, title, sections, body }) => ({
    id,
    title,
    sections: sections.split(" ").filter(Boolean),
    text: unchanged.get(body) ?? present.get(id) ?? "",
  }));
}
