import { readGame } from "#cli/content/read-game.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { type DocumentWords, isEditionOf } from "#core/match/same-document.ts";
import type { Draft } from "#core/model/draft.ts";
import { chunkText } from "#core/model/draft-tree.ts";
import type { Language } from "#core/model/language.ts";
import { plainText } from "#core/model/passages.ts";
import type { Destination } from "./save-game.ts";

/** The game that an import left in a folder, as it is there now. */
export interface EarlierImport {
  title: string;
  language: Language;
  date?: string;
  document: DocumentWords;
}

export async function readEarlierImport({ dir, record }: Destination): Promise<EarlierImport | undefined> {
  if (!record) return undefined;
  const source = await readGame(dir);
  if (!source.files.some(({ path }) => /^game\.ya?ml$/i.test(path))) return undefined;
  const own = compileGame(source).languages.find(({ text }) => text.language === text.game.language);
  if (!own) return undefined;
  const { title, language, documents } = own.text.game;
  const imported = new Set(record.rules.map(({ id }) => id));
  const rules = own.text.rules
    .filter(({ id }) => imported.has(id))
    .map((rule) => ({ title: rule.title, text: plainText(rule.body) }));
  return { title, language, date: documents[0].date, document: { title: record.document?.title ?? title, rules } };
}

/** Whether saving the draft would put another document in the place of the folder's. */
export function isAnotherDocument({ title, chunks }: Draft, { document }: EarlierImport): boolean {
  const rules = chunks.map((chunk) => ({ title: chunk.title, text: chunkText(chunk) }));
  return document.rules.length > 0 && !isEditionOf(document, { title, rules });
}
