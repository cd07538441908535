import { documentFolderOf } from "#core/compiler/game-files.ts";
import { isDecisionsPath } from "#core/importer/shelf.ts";
import type { GameSource, SourceFile } from "#core/model/source.ts";
import { addedDocumentOf, type StoredSource } from "#core/records/extension.ts";
import type { PackedGame } from "#core/records/imported-game.ts";
import { JobError } from "#workers/messages.ts";
import { compileOrRefuse } from "./compile.ts";

function documentsIn(files: SourceFile[]): Set<string | undefined> {
  return new Set(files.filter(({ path }) => /^documents\/[^/]+\/document\.ya?ml$/i.test(path)).map(addedDocumentOf));
}

/**
 * The device's documents for a bundled game, with those that were handed over. An added document's id is made from its
 * first text, so one with the same id is the same document, and takes its place. Nothing may stand in for the site's text.
 */
export function withHandedDocuments(held: StoredSource, handed: GameSource): StoredSource {
  const ofSite = new Set(held.site?.files.map(({ path }) => documentFolderOf(path).toLowerCase()));
  const documents = documentsIn(handed.files);
  const isOfDocument = (file: { path: string }): boolean =>
    documents.has(addedDocumentOf(file)) && !ofSite.has(documentFolderOf(file.path).toLowerCase());
  const isDecisionOnSite = ({ path }: SourceFile): boolean =>
    isDecisionsPath(path) && ofSite.has(documentFolderOf(path));
  const pictures = handed.pictures ?? [];
  const isSound =
    documents.size > 0 &&
    pictures.every(isOfDocument) &&
    handed.files.every((file) => isOfDocument(file) || isDecisionOnSite(file));
  if (!isSound) throw new JobError({ code: "documents-misfit" });
  const paths = new Set(handed.files.map(({ path }) => path));
  const stays = (file: { path: string }): boolean => !isOfDocument(file) && !paths.has(file.path);
  return {
    ...held,
    files: [...held.files.filter(stays), ...handed.files],
    pictures: [...(held.pictures ?? []).filter(stays), ...pictures],
  };
}

export function compileHandedDocuments({
  held,
  handed,
}: {
  held: StoredSource;
  handed: GameSource;
}): Promise<PackedGame> {
  return compileOrRefuse(withHandedDocuments(held, handed));
}
