import type { LinkTargets } from "#core/compiler/link-targets.ts";
import type { Names } from "#core/compiler/names.ts";
import type { Report } from "#core/compiler/problem-log.ts";
import type { YamlPath } from "#core/compiler/yaml/locate.ts";
import type { WordPicker } from "#core/compiler/yaml/words.ts";
import type { Language } from "#core/model/language.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Tool } from "#core/model/tool.ts";

export interface Edition {
  language: Language;
  rules: Map<string, Rule>;
}

/** A place in a tool's file while the tool is compiled for one language. */
export interface ToolPlace {
  path: YamlPath;
  /** The rule that is cited here unless another is named. */
  rule?: string;
  /** Quotes are sought in the game's own language, and the tool is made for the other edition. */
  original: Edition;
  edition: Edition;
  targets: LinkTargets;
  pick: WordPicker;
  /** Gathers the ids of the rules that the tool cites. */
  cited: string[];
  lineOf(...path: YamlPath): number;
  report: Report;
}

/** The game's other tools. */
export interface OtherTools {
  ids: Names;
  /** Undefined for a tool that has a problem. */
  compiled(id: string): Tool | undefined;
}

export function inside<Here extends ToolPlace>(place: Here, ...path: YamlPath): Here {
  return { ...place, path: [...place.path, ...path] };
}

export function reportProblem(place: ToolPlace, code: string, message: string, fix?: string): undefined {
  place.report(place.lineOf(...place.path), code, message, fix);
}
