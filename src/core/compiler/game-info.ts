import * as z from "zod";
import { ACCENTS, type Game } from "#core/model/game.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from "#core/model/language.ts";
import { compact } from "./collections.ts";
import {
  chaptersSchema,
  checkChapters,
  type DocumentInfo,
  documentFields,
  documentIn,
  wordingSchema,
} from "./documents.ts";
import type { GameFile } from "./game-files.ts";
import { highlightsSchema } from "./highlights.ts";
import { idSchema, uniqueEntries } from "./ids.ts";
import { readYaml, type Yaml } from "./yaml/read-yaml.ts";
import { textSchema, wordPicker, wordsSchema } from "./yaml/words.ts";

export const CONTENT_FORMAT = 2;

const gameSchema = z.strictObject({
  /** The format of the whole folder. */
  format: z.int().min(1, "must be 1 or more"),
  /** The language whose files hold the facts. The other language's files hold only words. */
  language: z.enum(LANGUAGES).default(DEFAULT_LANGUAGE),
  /** Whether the rules are restated, or in the publisher's own words as in an import. */
  wording: wordingSchema.default("restated"),
  /** The game's full name. */
  title: wordsSchema,
  /** Stands in for the title where there is little room, as in the header. */
  shortTitle: wordsSchema.optional(),
  /** One line about what the game's rules cover. */
  summary: wordsSchema.optional(),
  /** A few words on what the first document covers and leaves out, shown above search results. */
  scope: wordsSchema.optional(),
  /** Who publishes the source. */
  publisher: wordsSchema.optional(),
  /** The game's first document, whose rules lie in the game's own language folders. */
  document: z.strictObject(documentFields),
  /** A caveat about the whole game, such as that newer errata may exist. */
  notice: wordsSchema.optional(),
  /** The colour of the game's pages. */
  accent: z.enum(ACCENTS).default("slate"),
  /** An SVG path, stroked on a 48 by 48 grid. */
  emblem: textSchema.regex(/^m[\d\s.,+\-mzlhvcsqtae]+$/i, 'must be the "d" of an SVG path').optional(),
  /** The scales of play that have rules of their own, such as a skirmish and a battle. */
  levels: z.array(z.strictObject({ id: idSchema, title: wordsSchema })).default([]),
  /** The first document's chapters, in order. A chapter names a level only if all of its rules belong to it. */
  chapters: chaptersSchema,
  /** What players reach for, with which the game's first screen leads. */
  highlights: highlightsSchema,
});

/** For a game whose documents all have folders of their own, as after the removal of its first. */
const bareGameSchema = gameSchema.partial({ document: true });

/** What game.yaml says, in all languages. */
export interface GameInfo extends z.infer<typeof bareGameSchema> {
  id: string;
  /** False when the file is missing or unreadable. Its chapters and levels are then unknown, not absent. */
  readable: boolean;
  lineOf: Yaml<unknown>["lineOf"];
}

export function readGameInfo(id: string, file: GameFile, needsDocument = true): GameInfo {
  const title = id.trim() || "?";
  const standIns = { format: CONTENT_FORMAT, title, ...(needsDocument && { document: { title } }) };
  const schema = needsDocument ? gameSchema : bareGameSchema;
  const { value, lineOf } = readYaml<z.infer<typeof bareGameSchema>>(file, schema, { standIns });
  if (!value) return { ...schema.parse(standIns), id, readable: false, lineOf };

  if (value.format > CONTENT_FORMAT) {
    const message = `The game is written in format ${value.format}, and this Rozjemca reads formats up to ${CONTENT_FORMAT}.`;
    file.report(lineOf("format"), "newer-format", message, "Update Rozjemca.");
  }
  const levels = uniqueEntries(value.levels, (index) => lineOf("levels", index), file.report);
  const chapters = checkChapters(value.chapters, levels, lineOf, file.report);
  return { ...value, id, levels, chapters, readable: true, lineOf };
}

export function gameIn(language: Language, info: GameInfo, [first, ...added]: [DocumentInfo, ...DocumentInfo[]]): Game {
  const pick = wordPicker(language, info.language);
  const chapters = [first, ...added].flatMap((document) => document.chapters);
  return compact<Game>({
    id: info.id,
    title: pick(info.title),
    shortTitle: pick(info.shortTitle ?? info.title),
    summary: pick(info.summary),
    accent: info.accent,
    emblem: info.emblem,
    language: info.language,
    wording: first.wording,
    publisher: pick(info.publisher),
    documents: [documentIn(language, first), ...added.map((document) => documentIn(language, document))],
    notice: pick(info.notice),
    scope: pick(info.scope),
    levels: info.levels.map(({ id, title }) => ({ id, title: pick(title) })),
    chapters: chapters.map(({ id, title, level }) => compact({ id, title: pick(title), level })),
  });
}
