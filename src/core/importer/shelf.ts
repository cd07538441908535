// Adds, replaces and removes the documents of a game's folder. Each function gives a new folder and leaves the old one.

import { parse, parseDocument, stringify } from "yaml";
import { compileGame } from "#core/compiler/compile-game.ts";
import { contentHash } from "#core/compiler/content-hash.ts";
import { DECISIONS_FORMAT, readDecisions } from "#core/compiler/decisions.ts";
import { documentFolderOf, isGameYaml } from "#core/compiler/game-files.ts";
import { compareText } from "#core/compiler/problem-log.ts";
import { chunkWording, type KeptIds, keepIds, type SavedRule } from "#core/match/keep-ids.ts";
import { editionLikeness } from "#core/match/same-document.ts";
import type { Draft } from "#core/model/draft.ts";
import { chunkText } from "#core/model/draft-tree.ts";
import type { EntryDecision } from "#core/model/entry.ts";
import { FIRST_DOCUMENT, type GameDocument } from "#core/model/game.ts";
import { plainText } from "#core/model/passages.ts";
import type { GameSource, PictureFile, SourceFile } from "#core/model/source.ts";
import { draftFiles } from "./draft-files.ts";
import { withFields } from "./edit-yaml.ts";
import { idGiver } from "./ids.ts";

/** A document with its rules as it words them itself. */
export interface SavedDocument extends GameDocument {
  rules: SavedRule[];
  chapters: string[];
}

const TITLE_IN_ID = 30;
const MARK_LENGTH = 4;
const DECISIONS_FILE = /^decisions\.ya?ml$/i;
/** Like the decisions, this is matched against a path below a document's folder. */
const RULE_FILE = /^(?:pl|en)\//i;
export const MENDS_FILE = ".mends.json";

/** With its closing slash, and empty for the first document. */
export function folderOfDocument(id: string): string {
  return id === FIRST_DOCUMENT ? "" : `documents/${id}/`;
}

export function isDecisionsPath(path: string): boolean {
  return DECISIONS_FILE.test(path.slice(documentFolderOf(path).length));
}

/** What the game's own folder holds of its first document, beside its pictures and its part of game.yaml. */
export function isFirstDocumentsPath(path: string): boolean {
  return RULE_FILE.test(path) || DECISIONS_FILE.test(path) || path === MENDS_FILE;
}

const isIn = (id: string, { path }: { path: string }): boolean =>
  documentFolderOf(path).toLowerCase() === folderOfDocument(id);

export function savedDocuments(source: GameSource): SavedDocument[] {
  const packs = compileGame(source, { join: false }).languages.map(({ text }) => text);
  return (packs[0]?.game.documents ?? []).map(({ id, language }, place) => {
    const pack = packs.find((each) => each.language === language);
    const rules = pack?.rules.filter(({ document }) => document === id) ?? [];
    return {
      ...(pack?.game.documents[place] as GameDocument),
      chapters: [...new Set(rules.map(({ chapter }) => chapter))],
      rules: rules.map(({ id, title, sections, body, changes = [] }) => {
        // A draft's text has both wordings of a change.
        const withdrawn = changes.flatMap(({ wordings }) => wordings.slice(0, -1).flatMap(({ text }) => text));
        const stated = body.filter((block) => block.type !== "notice" || block.kind !== "note");
        return { id, title, sections, text: plainText([...stated, ...withdrawn]) };
      }),
    };
  });
}

/** The document that a draft is another edition of, if there is one. */
export function findEdition<Saved extends SavedDocument>(saved: Saved[], draft: Draft): Saved | undefined {
  const later = { title: draft.title, rules: draft.chunks.map(chunkWording) };
  return saved
    .map((document) => ({ document, likeness: editionLikeness(document, later) }))
    .filter(({ likeness }) => likeness > 0)
    .sort((one, other) => other.likeness - one.likeness)[0]?.document;
}

/** Its title and a mark made from its text, so that two errata of one title get the same ids in any order. */
export function newDocumentId(saved: SavedDocument[], draft: Draft): string {
  const mark = contentHash(draft.chunks.map(chunkText).join("\n")).slice(0, MARK_LENGTH);
  const title =
    draft.title.length > TITLE_IN_ID ? draft.title.slice(0, TITLE_IN_ID).replace(/\s+\S*$/, "") : draft.title;
  return idGiver(
    saved.map(({ id }) => id),
    "document",
    mark,
  )(title);
}

/**
 * Gives a draft the ids that it will have as the document `id`. Rules keep those of its `earlier` edition. New ones end in
 * the last word of an added document's id, so that they are the same whatever else the game has.
 */
export function withIdsIn(saved: SavedDocument[], id: string, draft: Draft, earlier: SavedRule[] = []): KeptIds {
  const others = saved.filter((document) => document.id !== id);
  const suffix = id === FIRST_DOCUMENT ? undefined : id.split("-").at(-1);
  const taken = others.flatMap(({ rules }) => rules.map((rule) => rule.id));
  const kept = keepIds(earlier, draft, { taken, suffix });
  const freshId = idGiver(
    others.flatMap(({ chapters }) => chapters),
    "chapter",
    suffix,
  );
  const ids = new Map(draft.chapters.map((chapter) => [chapter.id, freshId(chapter.id)]));
  const chapters = draft.chapters.map((chapter) => ({ ...chapter, id: ids.get(chapter.id) ?? chapter.id }));
  const chunks = kept.draft.chunks.map((chunk) => ({ ...chunk, chapter: ids.get(chunk.chapter) ?? chunk.chapter }));
  return { draft: { ...kept.draft, chapters, chunks }, lost: kept.lost };
}

/** A draft's files below the folder of the document `id`. */
export function documentFiles(id: string, draft: Draft): { files: SourceFile[]; pictures: PictureFile[] } {
  const { files, pictures } = draftFiles(draft);
  if (id === FIRST_DOCUMENT) return { files, pictures };
  const asDocument = (file: SourceFile): SourceFile => {
    if (!isGameYaml(file.path)) return file;
    const { document, language, wording, chapters } = parse(file.text);
    return { path: "document.yaml", text: stringify({ ...document, language, wording, chapters }, { lineWidth: 0 }) };
  };
  return { files: files.map(asDocument), pictures };
}

function withDocument(source: GameSource, id: string, draft: Draft): GameSource {
  const { files, pictures } = documentFiles(id, draft);
  const placed = <File extends { path: string }>(old: File[], fresh: File[]): File[] => {
    const moved = fresh.map((file) => ({ ...file, path: folderOfDocument(id) + file.path }));
    const byPath = new Map([...old, ...moved].map((file) => [file.path, file]));
    return [...byPath.values()].sort((one, other) => compareText(one.path, other.path));
  };
  return { ...source, files: placed(source.files, files), pictures: placed(source.pictures ?? [], pictures) };
}

/** Adds a draft as a further document, of its own kind and date. No other document's files change. */
export function addDocument(source: GameSource, draft: Draft): { source: GameSource; document: string } {
  const saved = savedDocuments(source);
  const document = newDocumentId(saved, draft);
  return { source: withDocument(source, document, withIdsIn(saved, document, draft).draft), document };
}

/** game.yaml keeps what it says of the game. The notice on a PDF or photos is the import's list of unread pages. */
function withoutFirstDocument(gameYaml: string): string {
  const hasImportsNotice = parseDocument(gameYaml).hasIn(["document", "file"]);
  const fields = { document: undefined, chapters: undefined, scope: undefined };
  return withFields(gameYaml, hasImportsNotice ? { ...fields, notice: undefined } : fields);
}

/** The pictures beside game.yaml are also those of the game's sheets, and another document can reach up to them. */
function isShownBy(files: SourceFile[], { path }: PictureFile): boolean {
  return files.some((file) => file.text.includes(documentFolderOf(file.path) ? `../../${path}` : path));
}

/** No other document's files move or change, so whatever names that document or its rules still finds them. */
export function removeDocument(source: GameSource, id: string): GameSource {
  const others = source.files.filter((file) => !isIn(id, file));
  const hasOther = others.some(({ path }) => RULE_FILE.test(path.slice(documentFolderOf(path).length)));
  if (!hasOther) throw new Error("A game's only document can be replaced, but not removed.");
  if (id !== FIRST_DOCUMENT)
    return { ...source, files: others, pictures: source.pictures?.filter((picture) => !isIn(id, picture)) };
  const files = source.files
    .filter(({ path }) => !isFirstDocumentsPath(path))
    .map((file) => (isGameYaml(file.path) ? { ...file, text: withoutFirstDocument(file.text) } : file));
  const pictures = source.pictures?.filter((picture) => !isIn(id, picture) || isShownBy(files, picture));
  return { ...source, files, pictures };
}

/** Puts a new edition in a document's place. Rule ids, the user's decisions and all that is the game's own stay. */
export function replaceDocument(
  source: GameSource,
  id: string,
  edition: Draft,
): { source: GameSource; lost: SavedRule[] } {
  const saved = savedDocuments(source);
  const old = saved.find((document) => document.id === id);
  if (!old) throw new Error(`The game has no document "${id}".`);
  const { draft, lost } = withIdsIn(saved, id, { ...edition, kind: edition.kind ?? old.kind }, old.rules);
  const gameFile = source.files.find(({ path }) => isGameYaml(path));
  const stays = (file: SourceFile): boolean => {
    const name = file.path.slice(folderOfDocument(id).length);
    if (!isIn(id, file) || DECISIONS_FILE.test(name)) return true;
    return id === FIRST_DOCUMENT && file !== gameFile && !RULE_FILE.test(name);
  };
  const pictures = source.pictures?.filter((picture) => !isIn(id, picture));
  const replaced = withDocument({ ...source, files: source.files.filter(stays), pictures }, id, draft);
  if (id !== FIRST_DOCUMENT || !gameFile) return { source: replaced, lost };
  const files = replaced.files.map((file) => {
    if (!isGameYaml(file.path)) return file;
    const { format, language, wording, document, notice, chapters } = parse(file.text);
    return { ...file, text: withFields(gameFile.text, { format, language, wording, document, notice, chapters }) };
  });
  return { source: { ...replaced, files }, lost };
}

/** Stores the user's word on one of a document's entries, or forgets it. */
export function recordDecision(
  source: GameSource,
  document: string,
  entry: string,
  decision: EntryDecision | undefined,
): GameSource {
  const folder = folderOfDocument(document);
  const old = source.files.find((file) => isIn(document, file) && DECISIONS_FILE.test(file.path.slice(folder.length)));
  const refuse = (_line: number, _code: string, message: string): never => {
    throw new Error(`${old?.path}: ${message}`);
  };
  const known = readDecisions(old && { ...old, report: refuse });
  if (decision) known.set(entry, decision);
  else known.delete(entry);
  const decisions = [...known]
    .sort(([one], [other]) => compareText(one, other))
    .map(([id, { rule, action }]) => ({ entry: id, ...(rule === null ? { unplaced: true } : { rule }), action }));
  const text = stringify({ format: DECISIONS_FORMAT, decisions }, { lineWidth: 0 });
  const others = source.files.filter((file) => file !== old);
  return { ...source, files: known.size > 0 ? [...others, { path: `${folder}decisions.yaml`, text }] : others };
}
