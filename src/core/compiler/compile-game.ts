import { RESERVED_GAME_IDS } from "#core/model/addresses.ts";
import { LANGUAGES, perLanguage } from "#core/model/language.ts";
import type { CompiledLanguage } from "#core/model/pack.ts";
import { diagramsOf } from "#core/model/passages.ts";
import type { CompiledPicture } from "#core/model/picture.ts";
import type { GameSource, Problem } from "#core/model/source.ts";
import { filesIn } from "./aid-sources.ts";
import { compact } from "./collections.ts";
import { conflictsIn, readConflicts } from "./conflicts.ts";
import { readDecisions } from "./decisions.ts";
import { type DocumentInfo, needsFirstDocument, readDocuments } from "./documents.ts";
import { compileEvents } from "./events.ts";
import { documentFolderOf, type GameFile, type GameFiles, type RuleSource, sortFiles } from "./game-files.ts";
import { CONTENT_FORMAT, gameIn, readGameInfo } from "./game-info.ts";
import { glossaryIn, readGlossary } from "./glossary.ts";
import { compileHighlights } from "./highlights.ts";
import { checkId } from "./ids.ts";
import { type LinkTargets, rulebookFinder, sectionFinder } from "./link-targets.ts";
import { termMarker } from "./mark-terms.ts";
import { knownNames, type Names } from "./names.ts";
import { gamePictures } from "./pictures/game-pictures.ts";
import { createProblemLog, type Report } from "./problem-log.ts";
import { compileOriginal, joinOriginals, rulesIn } from "./rules/compile-rules.ts";
import { placeRules } from "./rules/place-rules.ts";
import { readOriginal } from "./rules/rule-file.ts";
import { compileSheets } from "./sheets/compile-sheets.ts";
import { compileTools } from "./tools/compile-tools.ts";
import { wordPicker } from "./yaml/words.ts";

export interface CompiledGame {
  problems: Problem[];
  /** One for each of the app's languages, holding whatever the problems left. */
  languages: CompiledLanguage[];
  /** The pictures that its texts show, in any language. */
  pictures: CompiledPicture[];
}

/** Without `join`, each rule stays as its own document words it. */
export function compileGame(source: GameSource, { join = true } = {}): CompiledGame {
  const log = createProblemLog(source.id);
  const files = sortFiles(source.files, log);
  const gameFile = files.yaml.get("game") ?? missingGameFile(log.reporterFor("game.yaml"));
  checkId(source.id, "game", RESERVED_GAME_IDS, gameFile.report);
  const info = readGameInfo(source.id, gameFile, needsFirstDocument(files));

  const documents = readDocuments(info, gameFile, files, log);
  const ruleFiles = originalFiles(files, documents);
  const ruleIds = knownNames(ruleFiles.keys());
  checkOriginalsExist(files, ruleFiles, documents, ruleIds);
  const placed = placeRules(
    [...ruleFiles].map(([id, file]) => readOriginal(id, file)),
    documents,
    info.levels,
    ruleIds,
  );
  const glossary = readGlossary(files.yaml.get("glossary"), ruleIds);
  const conflicts = readConflicts(files.yaml.get("conflicts"), ruleIds, info.language);
  const targets: LinkTargets = {
    rules: ruleIds,
    conflicts: conflicts && knownNames(conflicts.map(({ id }) => id)),
    readings: new Map(conflicts?.map(({ id, namedReadings }) => [id, namedReadings])),
    entriesOf: sectionFinder(placed),
    inRulebook: rulebookFinder(placed),
    gaps: new Map(),
    pictures: gamePictures(source.pictures, info.format, gameFile.report),
  };
  const separate = placed.map((rule) => compileOriginal(rule, targets));
  const decided = documents.map((document) => ({
    ...document,
    decisions: readDecisions(files.decisions.get(document.id)),
  }));
  const originals = join ? joinOriginals(separate, decided) : separate;
  const glossaries = perLanguage((language) => glossaryIn(language, info.language, glossary));
  const markers = perLanguage((language) => termMarker(glossaries[language].marked));

  const compiled = perLanguage((language) => rulesIn(language, originals, files.rules[language], targets, markers));
  const texts = perLanguage((language) => ({
    language,
    game: gameIn(language, info, documents),
    rules: compiled[language].rules,
    glossary: glossaries[language].terms,
    conflicts: conflictsIn(conflicts ?? [], wordPicker(language, info.language), compiled[language].rules),
  }));
  const sheets = compileSheets({ files: filesIn("sheets", files.yaml), targets, texts });
  const tools = compileTools({ files: filesIn("tools", files.yaml), targets, texts });
  const finished = perLanguage((language) => ({
    ...texts[language],
    sheets: sheets[language],
    tools: tools[language],
  }));
  const highlights = compileHighlights(info.highlights, finished, {
    lineOf: info.lineOf,
    report: gameFile.report,
    yaml: files.yaml,
  });
  const drawings = perLanguage((language) =>
    targets.pictures.drawings(
      texts[language].rules.flatMap(({ body }) => diagramsOf(body)).map(({ picture }) => picture),
    ),
  );
  const languages = LANGUAGES.map(
    (language): CompiledLanguage => ({
      text: compact({ ...finished[language], highlights: highlights[language], drawings: drawings[language] }),
      vocabulary: { rules: compiled[language].vocabulary, terms: glossaries[language].vocabulary },
    }),
  );
  // Names are the same in every language, so one text is enough to check an event pack against.
  const events = compileEvents(files.events.values(), (languages[0] as CompiledLanguage).text);
  if (events.length > 0) for (const { text } of languages) text.events = events;

  // What looks wrong in a newer format may be right, so only the format is reported.
  const problems = log.list().filter(({ code }) => info.format <= CONTENT_FORMAT || code === "newer-format");
  return { problems, languages, pictures: targets.pictures.shown() };
}

function missingGameFile(report: Report): GameFile {
  report(
    1,
    "missing-file",
    "The game has no game.yaml.",
    'Add one with "format: 2", a "title" and a "document" with its "title".',
  );
  return { path: "game.yaml", text: undefined, report };
}

/** By rule id: the files in their own document's language. */
function originalFiles(files: GameFiles, documents: DocumentInfo[]): Map<string, RuleSource> {
  const languages = new Map(documents.map(({ id, language }) => [id, language]));
  const originals = new Map<string, RuleSource>();
  for (const language of LANGUAGES) {
    for (const [id, file] of files.rules[language]) {
      if (languages.get(file.document) !== language) continue;
      const taken = originals.get(id);
      if (taken)
        file.report(1, "duplicate-id", `The name "${id}" is already taken by ${taken.path}.`, "Rename one of the two.");
      else originals.set(id, file);
    }
  }
  return originals;
}

function checkOriginalsExist(
  files: GameFiles,
  originals: Map<string, RuleSource>,
  documents: DocumentInfo[],
  ruleIds: Names,
): void {
  const withRules = new Set([...originals.values()].map(({ document }) => document));
  for (const { language, file } of documents.filter(({ id }) => !withRules.has(id))) {
    const fix = `Add ${language}/<id>.md, or set "language" to the language that the rules are in.`;
    const subject = documentFolderOf(file.path) ? "document" : "game";
    file.report(1, "no-rules", `The ${subject} has no rules in its own language, "${language}".`, fix);
  }
  const languages = new Map(documents.map(({ id, language }) => [id, language]));
  for (const [id, file] of LANGUAGES.flatMap((language) => [...files.rules[language]])) {
    const language = languages.get(file.document);
    const isOriginal = language && files.rules[language].get(id)?.document === file.document;
    if (isOriginal || !withRules.has(file.document)) continue;
    const nearest = ruleIds.has(id) ? undefined : ruleIds.nearest(id);
    const fix = nearest ? `Did you mean to name it ${nearest}.md?` : "Write the original first, or remove this file.";
    const original = `${documentFolderOf(file.path)}${language}/${id}.md`;
    file.report(1, "translation-orphan", `There is no ${original} for this file to translate.`, fix);
  }
}
