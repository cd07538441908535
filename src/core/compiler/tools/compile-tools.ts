import type { AidSources } from "#core/compiler/aid-sources.ts";
import { compact } from "#core/compiler/collections.ts";
import type { GameFile } from "#core/compiler/game-files.ts";
import { knownNames, type Names } from "#core/compiler/names.ts";
import { quoted, type Report } from "#core/compiler/problem-log.ts";
import { readYaml } from "#core/compiler/yaml/read-yaml.ts";
import { pickList, wordPicker } from "#core/compiler/yaml/words.ts";
import { ID_PATTERN } from "#core/model/addresses.ts";
import type { Game } from "#core/model/game.ts";
import { LANGUAGES, type Language } from "#core/model/language.ts";
import type { Tool } from "#core/model/tool.ts";
import { unhandled } from "#core/model/walk.ts";
import { slugOf } from "#core/text/fold.ts";
import { distinctiveWords } from "#core/tools/find-tools.ts";
import { checkReplacedTools, compileBattle } from "./battle.ts";
import { compileCalculator } from "./calculator.ts";
import { type Edition, inside, reportProblem, type ToolPlace } from "./place.ts";
import { type ToolSource, toolSchema } from "./schema.ts";
import { compileStepper } from "./stepper.ts";

function searchWords({ title, aliases, level }: ToolSource, game: Game): string {
  const names = LANGUAGES.flatMap((language) => [
    wordPicker(language, game.language)(title),
    ...pickList(aliases, language),
  ]);
  return distinctiveWords([...names, game.levels.find(({ id }) => id === level)?.title].join(" ")).join(" ");
}

type OwnFields<Kind> = Kind extends Tool ? Omit<Kind, "id" | "title" | "words" | "rules"> : never;

function compileKind(source: ToolSource, place: ToolPlace, tools: Names): OwnFields<Tool> {
  switch (source.kind) {
    case "stepper":
      return compileStepper(source, place, tools);
    case "calculator":
      return compileCalculator(source, place);
    case "battle":
      return compileBattle(source, place, tools);
    default:
      return unhandled(source);
  }
}

function compileTool(id: string, source: ToolSource, place: ToolPlace, game: Game, tools: Names): Tool {
  const { level } = source;
  const levels = knownNames(game.levels.map((known) => known.id));
  if (level !== undefined && !levels.has(level)) {
    const fix = levels.fixFor(level, "Add it to game.yaml.");
    reportProblem(inside(place, "level"), "unknown-level", `There is no level ${quoted(level)}.`, fix);
  }
  return compact({
    id,
    title: place.pick(source.title),
    summary: place.pick(source.summary),
    level,
    words: searchWords(source, game),
    ...compileKind(source, place, tools),
    rules: place.cited,
  });
}

/** A tool with any problem is left out whole: with a line missing it would give wrong totals. */
export function compileTools({ files, targets, texts }: AidSources): Record<Language, Tool[]> {
  const { game } = texts.pl;
  const editionOf = (language: Language): Edition => ({
    language,
    rules: new Map(texts[language].rules.map((rule) => [rule.id, rule])),
  });
  const editions = { pl: editionOf("pl"), en: editionOf("en") };
  const toolIds = knownNames(files.keys());
  const addresses = new Set(files.keys());

  const compileFile = ([id, file]: [string, GameFile]): (Record<Language, Tool> & { order: number })[] => {
    let isSound = true;
    const report: Report = (...problem) => {
      isSound = false;
      file.report(...problem);
    };
    if (!ID_PATTERN.test(id)) {
      report(
        1,
        "malformed-id",
        `${quoted(id)} cannot be a tool's id.`,
        `Save it as tools/${slugOf(id) || "tool"}.yaml.`,
      );
    }
    const { value, lineOf } = readYaml({ ...file, report }, toolSchema);
    if (!value || !isSound) return [];
    if (value.kind === "battle") checkReplacedTools(value, addresses, { lineOf, report });
    const toolIn = (language: Language): Tool => {
      const languages = { original: editions[game.language], edition: editions[language] };
      const pick = wordPicker(language, game.language);
      return compileTool(
        id,
        value,
        { ...languages, path: [], cited: [], targets, pick, lineOf, report },
        game,
        toolIds,
      );
    };
    const tool = { pl: toolIn("pl"), en: toolIn("en"), order: value.order ?? Number.MAX_SAFE_INTEGER };
    return isSound ? [tool] : [];
  };

  const tools = [...files].flatMap(compileFile).sort((first, second) => first.order - second.order);
  return { pl: tools.map(({ pl }) => pl), en: tools.map(({ en }) => en) };
}
