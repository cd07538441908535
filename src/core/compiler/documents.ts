import * as z from "zod";
import { DOCUMENT_KINDS, FIRST_DOCUMENT, type GameDocument } from "#core/model/game.ts";
import { LANGUAGES, type Language } from "#core/model/language.ts";
import { compact } from "./collections.ts";
import { isDate } from "./dates.ts";
import { documentFolderOf, type GameFile, type GameFiles } from "./game-files.ts";
import type { GameInfo } from "./game-info.ts";
import { checkId, idSchema, uniqueEntries } from "./ids.ts";
import { knownNames } from "./names.ts";
import { compareText, type ProblemLog, quoted, type Report } from "./problem-log.ts";
import { readYaml, type Yaml } from "./yaml/read-yaml.ts";
import { textSchema, type Words, wordPicker, wordsSchema } from "./yaml/words.ts";

/** The id of the one chapter of a first document that names none. Another document's takes that document's id. */
export const ONLY_CHAPTER = "rules";

/** What stands under `document` in game.yaml, and at the top of a document.yaml. */
export const documentFields = {
  /** The document's own title, by which its rules cite it. */
  title: wordsSchema,
  /** As the document prints it. It is left out when unknown. */
  version: textSchema.optional(),
  /** Whether it is a rulebook, a supplement, errata or rulings. */
  kind: z.enum(DOCUMENT_KINDS).optional(),
  /** When the document was published. */
  date: textSchema.refine(isDate, 'must be a date such as "2024-05-01"').optional(),
  /** Written by an import, to recognise the file that the rules' pages are counted in. */
  file: z.strictObject({ pages: z.int().min(1, "must be 1 or more"), checksum: textSchema }).optional(),
};

export const wordingSchema = z.enum(["restated", "official"]);

export const chaptersSchema = z
  .array(z.strictObject({ id: idSchema, title: wordsSchema, level: textSchema.optional() }))
  .default([]);

type ChapterEntry = z.infer<typeof chaptersSchema>[number];

const documentSchema = z.strictObject({
  ...documentFields,
  /** The language whose files hold the facts. It defaults to the game's. */
  language: z.enum(LANGUAGES).optional(),
  /** Whether the rules are restated or in the publisher's own words. It defaults to the game's. */
  wording: wordingSchema.optional(),
  /** The document's own chapters, in order. */
  chapters: chaptersSchema,
});

/** What the YAML says of a document, in all languages. */
export interface DocumentInfo extends Omit<GameDocument, "title" | "file"> {
  /** The PDF or photos that it was imported from. */
  importedFrom?: GameDocument["file"];
  title: Words;
  /** Never empty. */
  chapters: ChapterEntry[];
  /** False when it names no chapters, so that its rules need not name one. */
  hasChapters: boolean;
  /** False when its file is missing or unreadable. Its chapters are then unknown, not absent. */
  readable: boolean;
  /** Its game.yaml or document.yaml. */
  file: GameFile;
}

export function checkChapters(
  chapters: ChapterEntry[],
  levels: { id: string }[],
  lineOf: Yaml<unknown>["lineOf"],
  report: Report,
): (ChapterEntry & { index: number })[] {
  const levelIds = knownNames(levels.map((level) => level.id));
  return uniqueEntries(chapters, (index) => lineOf("chapters", index), report).map((chapter) => {
    if (chapter.level === undefined || levelIds.has(chapter.level)) return chapter;
    const fix = levelIds.fixFor(chapter.level, 'Add it under "levels".');
    report(
      lineOf("chapters", chapter.index, "level"),
      "unknown-level",
      `There is no level ${quoted(chapter.level)}.`,
      fix,
    );
    return { ...chapter, level: undefined };
  });
}

/** A folder with rules and no document.yaml gets a file that cannot be read. */
function documentFiles({ documents, rules }: GameFiles, log: ProblemLog): Map<string, GameFile> {
  const files = new Map(documents);
  for (const rule of LANGUAGES.flatMap((language) => [...rules[language].values()])) {
    const folder = documentFolderOf(rule.path);
    if (!folder || files.has(rule.document)) continue;
    const path = `${folder}document.yaml`;
    const report = log.reporterFor(path);
    report(1, "missing-file", "The document has no document.yaml.", 'Add one with a "title" and a "kind".');
    files.set(rule.document, { path, text: undefined, report });
  }
  return files;
}

/** Whether game.yaml must describe a document: rules lie beside it, or the game has no other. */
export function needsFirstDocument({ documents, rules }: GameFiles): boolean {
  const hasOwnRules = LANGUAGES.some((language) =>
    [...rules[language].values()].some(({ document }) => document === FIRST_DOCUMENT),
  );
  return hasOwnRules || documents.size === 0 || documents.has(FIRST_DOCUMENT);
}

function firstDocument({ document, ...game }: GameInfo, file: GameFile): DocumentInfo | undefined {
  if (!document) return undefined;
  return {
    ...document,
    importedFrom: document.file,
    id: FIRST_DOCUMENT,
    kind: document.kind ?? "rulebook",
    language: game.language,
    wording: game.wording,
    chapters: game.chapters.length > 0 ? game.chapters : [{ id: ONLY_CHAPTER, title: document.title }],
    hasChapters: game.chapters.length > 0,
    readable: game.readable,
    file,
  };
}

/** The document in game.yaml if there is one, then the others by their dates. One without a date counts as the oldest. */
export function readDocuments(
  game: GameInfo,
  gameFile: GameFile,
  files: GameFiles,
  log: ProblemLog,
): [DocumentInfo, ...DocumentInfo[]] {
  const first = firstDocument(game, gameFile);
  const chapterFiles = new Map(first?.chapters.map(({ id }) => [id, gameFile.path]));

  const added = [...documentFiles(files, log)].flatMap(([id, file]): DocumentInfo[] => {
    if (id === FIRST_DOCUMENT) {
      file.report(
        1,
        "reserved-id",
        `The document id "${id}" is taken by the game's first document.`,
        "Rename the folder.",
      );
      return [];
    }
    checkId(id, "document", [], file.report);
    const standIns = { title: id.trim() || "?" };
    const { value, lineOf } = readYaml(file, documentSchema, { standIns });
    const fields = value ?? documentSchema.parse(standIns);
    const named = checkChapters(fields.chapters, game.levels, lineOf, file.report);
    const chapters = named.length > 0 ? named : [{ id, title: fields.title, index: 0 }];
    for (const chapter of chapters) {
      const taken = chapterFiles.get(chapter.id);
      const message = `The chapter id ${quoted(chapter.id)} is already used in ${taken}.`;
      const fix =
        named.length > 0
          ? "Give one of the two another id."
          : "Rename this folder, whose name is the id of its one chapter.";
      if (taken) file.report(lineOf("chapters", chapter.index), "duplicate-id", message, fix);
      else chapterFiles.set(chapter.id, file.path);
    }
    const { kind = "supplement", language = game.language, wording = game.wording } = fields;
    return [
      {
        ...fields,
        importedFrom: fields.file,
        id,
        kind,
        language,
        wording,
        chapters,
        hasChapters: named.length > 0,
        readable: value !== undefined,
        file,
      },
    ];
  });
  added.sort((one, other) => compareText(one.date ?? "", other.date ?? "") || compareText(one.id, other.id));
  // `needsFirstDocument` lets game.yaml go without a document only where another is added.
  return first ? [first, ...added] : (added as [DocumentInfo, ...DocumentInfo[]]);
}

export function documentIn(
  shown: Language,
  { id, kind, title, version, date, importedFrom, language, wording }: DocumentInfo,
): GameDocument {
  return compact({
    id,
    kind,
    title: wordPicker(shown, language)(title),
    version,
    date,
    file: importedFrom,
    language,
    wording,
  });
}
