import * as z from "zod";
import type { AidSources } from "#core/compiler/aid-sources.ts";
import { compact } from "#core/compiler/collections.ts";
import type { GameFile } from "#core/compiler/game-files.ts";
import { knownNames } from "#core/compiler/names.ts";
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
import { type Edition, inside, type OtherTools, reportProblem, type ToolPlace } from "./place.ts";
import { compileRoster } from "./roster/compile-roster.ts";
import { rosterSchema } from "./roster/schema.ts";
import { battleSchema, calculatorSchema, stepperSchema } from "./schema.ts";
import { compileStepper } from "./stepper.ts";

const toolSchema = z.discriminatedUnion("kind", [stepperSchema, calculatorSchema, battleSchema, rosterSchema]);

type ToolSource = z.infer<typeof toolSchema>;

type CompiledTool = Record<Language, Tool> & { order: number };

function searchWords({ title, aliases, level }: ToolSource, game: Game): string {
  const names = LANGUAGES.flatMap((language) => [
    wordPicker(language, game.language)(title),
    ...pickList(aliases, language),
  ]);
  return distinctiveWords([...names, game.levels.find(({ id }) => id === level)?.title].join(" ")).join(" ");
}

type OwnFields<Kind> = Kind extends Tool ? Omit<Kind, "id" | "title" | "words" | "rules"> : never;

function compileKind(source: ToolSource, place: ToolPlace, tools: OtherTools): OwnFields<Tool> {
  switch (source.kind) {
    case "stepper":
      return compileStepper(source, place, tools.ids);
    case "calculator":
      return compileCalculator(source, place);
    case "battle":
      return compileBattle(source, place, tools.ids);
    case "roster":
      return compileRoster(source, place, tools);
    default:
      return unhandled(source);
  }
}

function compileTool(id: string, source: ToolSource, place: ToolPlace, game: Game, tools: OtherTools): Tool {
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

  const compileFile = (id: string, file: GameFile): CompiledTool[] => {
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
      return compileTool(id, value, { ...languages, path: [], cited: [], targets, pick, lineOf, report }, game, {
        ids: toolIds,
        compiled: (other) => compileOnce(other)[0]?.[language],
      });
    };
    const tool = { pl: toolIn("pl"), en: toolIn("en"), order: value.order ?? Number.MAX_SAFE_INTEGER };
    return isSound ? [tool] : [];
  };

  // A roster asks for the calculator that it fills, which may stand later among the files.
  const compiled = new Map<string, CompiledTool[]>();
  const compileOnce = (id: string): CompiledTool[] => {
    const file = files.get(id);
    if (file && !compiled.has(id)) {
      // A tool that asks for itself finds nothing.
      compiled.set(id, []);
      compiled.set(id, compileFile(id, file));
    }
    return compiled.get(id) ?? [];
  };

  const tools = [...files.keys()].flatMap(compileOnce).sort((first, second) => first.order - second.order);
  return { pl: tools.map(({ pl }) => pl), en: tools.map(({ en }) => en) };
}
