import { RESERVED_GAME_IDS } from "#core/model/addresses.ts";
import { LANGUAGES, type Language, perLanguage } from "#core/model/language.ts";
import type { CompiledLanguage } from "#core/model/pack.ts";
import type { GameSource, Problem } from "#core/model/source.ts";
import { filesIn } from "./aid-sources.ts";
import { conflictsIn, readConflicts } from "./conflicts.ts";
import { type GameFile, type GameFiles, sortFiles } from "./game-files.ts";
import { CONTENT_FORMAT, gameIn, readGameInfo } from "./game-info.ts";
import { glossaryIn, readGlossary } from "./glossary.ts";
import { checkId } from "./ids.ts";
import { type LinkTargets, sectionFinder } from "./link-targets.ts";
import { termMarker } from "./mark-terms.ts";
import { knownNames, type Names } from "./names.ts";
import { createProblemLog, type Report } from "./problem-log.ts";
import { compileOriginal, rulesIn } from "./rules/compile-rules.ts";
import { placeRules } from "./rules/place-rules.ts";
import { readOriginal } from "./rules/rule-file.ts";
import { compileSheets } from "./sheets/compile-sheets.ts";
import { compileTools } from "./tools/compile-tools.ts";
import { wordPicker } from "./yaml/words.ts";

export interface CompiledGame {
  problems: Problem[];
  /** One for each of the app's languages, holding whatever the problems left. */
  languages: CompiledLanguage[];
}

export function compileGame(source: GameSource): CompiledGame {
  const log = createProblemLog(source.id);
  const files = sortFiles(source.files, log);
  const gameFile = files.yaml.get("game") ?? missingGameFile(log.reporterFor("game.yaml"));
  checkId(source.id, "game", RESERVED_GAME_IDS, gameFile.report);
  const info = readGameInfo(source.id, gameFile);

  const ruleFiles = files.rules[info.language];
  const ruleIds = knownNames(ruleFiles.keys());
  checkOriginalsExist(files, info.language, ruleIds, gameFile.report);
  const originalFiles = [...ruleFiles].map(([id, file]) => readOriginal(id, file));
  const placed = placeRules(originalFiles, info, ruleIds);
  const glossary = readGlossary(files.yaml.get("glossary"), ruleIds);
  const conflicts = readConflicts(files.yaml.get("conflicts"), ruleIds);
  const targets: LinkTargets = {
    rules: ruleIds,
    conflicts: conflicts && knownNames(conflicts.map(({ id }) => id)),
    entriesOf: sectionFinder(placed),
  };
  const originals = placed.map((rule) => compileOriginal(rule, info.language, targets));
  const glossaries = perLanguage((language) => glossaryIn(language, info.language, glossary));
  const markers = perLanguage((language) => termMarker(glossaries[language].marked));

  const compiled = perLanguage((language) =>
    rulesIn(language, originals, language === info.language ? new Map() : files.rules[language], targets, markers),
  );
  const texts = perLanguage((language) => ({
    language,
    game: gameIn(language, info),
    rules: compiled[language].rules,
    glossary: glossaries[language].terms,
    conflicts: conflictsIn(conflicts ?? [], wordPicker(language, info.language)),
  }));
  const sheets = compileSheets({ files: filesIn("sheets", files.yaml), targets, texts });
  const tools = compileTools({ files: filesIn("tools", files.yaml), targets, texts });
  const languages = LANGUAGES.map(
    (language): CompiledLanguage => ({
      text: { ...texts[language], sheets: sheets[language], tools: tools[language] },
      vocabulary: { rules: compiled[language].vocabulary, terms: glossaries[language].vocabulary },
    }),
  );

  // What looks wrong in a newer format may be right, so only the format is reported.
  const problems = log.list().filter(({ code }) => info.format <= CONTENT_FORMAT || code === "newer-format");
  return { problems, languages };
}

function missingGameFile(report: Report): GameFile {
  report(
    1,
    "missing-file",
    "The game has no game.yaml.",
    'Add one with "format: 1", a "title" and a "document" with its "title".',
  );
  return { path: "game.yaml", text: undefined, report };
}

function checkOriginalsExist(files: GameFiles, gameLanguage: Language, ruleIds: Names, reportInGame: Report): void {
  if (files.rules[gameLanguage].size === 0) {
    const fix = `Add ${gameLanguage}/<id>.md, or set "language" to the language that the rules are in.`;
    reportInGame(1, "no-rules", `The game has no rules in its own language, "${gameLanguage}".`, fix);
    return;
  }
  for (const [id, file] of LANGUAGES.flatMap((language) => [...files.rules[language]])) {
    if (ruleIds.has(id)) continue;
    const nearest = ruleIds.nearest(id);
    const fix = nearest ? `Did you mean to name it ${nearest}.md?` : "Write the original first, or remove this file.";
    file.report(1, "translation-orphan", `There is no ${gameLanguage}/${id}.md for this file to translate.`, fix);
  }
}
