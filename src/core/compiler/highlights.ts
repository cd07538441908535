import * as z from "zod";
import type { Level } from "#core/model/game.ts";
import { type Highlight, type HighlightKind, MAX_HIGHLIGHTS } from "#core/model/highlight.ts";
import { type Language, perLanguage } from "#core/model/language.ts";
import type { PackText } from "#core/model/pack.ts";
import { isAtLevel } from "#core/model/rulebook.ts";
import { compact } from "./collections.ts";
import { knownNames } from "./names.ts";
import { quoted, type Report } from "./problem-log.ts";
import type { Yaml } from "./yaml/read-yaml.ts";
import { textSchema, wordPicker, wordsSchema } from "./yaml/words.ts";

const highlightSchema = z.strictObject({
  /** A rule or its table. It stands for its twins at other levels too. */
  rule: textSchema.optional(),
  /** A chapter, read as one page. */
  chapter: textSchema.optional(),
  /** A ready sheet. */
  sheet: textSchema.optional(),
  /** A tool. */
  tool: textSchema.optional(),
  /** One of the game's other pages. */
  page: z.enum(["glossary"]).optional(),
  /** A shorter name than its own. */
  title: wordsSchema.optional(),
  /** Shows it at this level only. A rule, chapter or tool that has a level needs none. */
  level: textSchema.optional(),
});

export const highlightsSchema = z.array(highlightSchema).default([]);

const TARGET_FIELDS = ["rule", "chapter", "sheet", "tool", "page"] as const;

type Entry = z.infer<typeof highlightSchema>;
type Texts = Record<Language, Pick<PackText, "game" | "rules" | "glossary" | "sheets" | "tools">>;

interface HighlightSources {
  lineOf: Yaml<unknown>["lineOf"];
  report: Report;
  /** The game's YAML files, by path without ending. */
  yaml: ReadonlyMap<string, unknown>;
}

interface Target {
  id: string;
  title: string;
  level?: string;
  twins?: string[];
}

/** A highlight before its words are chosen. */
interface Found extends Omit<Highlight, "title"> {
  entry: Entry;
  line: number;
}

function targetsOf(kind: HighlightKind, { game, rules, sheets, tools }: Texts[Language]): Target[] {
  return { rule: rules, chapter: game.chapters, sheet: sheets, tool: tools, glossary: [] }[kind];
}

function findTargets(entry: Entry, line: number, text: Texts[Language], { yaml, report }: HighlightSources): Found[] {
  const unknown = (kind: string, id: string, known: Level[]): Found[] => {
    const fix = knownNames(known.map((each) => each.id)).fixFor(id, "Name one that the game has, or remove the line.");
    report(line, `unknown-${kind}`, `There is no ${kind} ${quoted(id)}.`, fix);
    return [];
  };
  const [field, second] = TARGET_FIELDS.filter((name) => entry[name] !== undefined);
  if (!field || second) {
    const fix = `Give it one of: ${TARGET_FIELDS.join(", ")}.`;
    report(line, "highlight-target", `This highlight names ${field ? "more than one thing" : "nothing"}.`, fix);
    return [];
  }
  const { level } = entry;
  if (level && !text.game.levels.some(({ id }) => id === level)) return unknown("level", level, text.game.levels);

  if (field === "page") {
    if (text.glossary.length > 0) return [{ kind: "glossary", level, entry, line }];
    report(
      line,
      "highlight-target",
      "The game has no glossary.",
      "Define a term in glossary.yaml, or remove the line.",
    );
    return [];
  }
  const targets = targetsOf(field, text);
  const named = targets.find(({ id }) => id === entry[field]);
  // A sheet or tool that did not compile has problems of its own, and the highlight is not to blame.
  if (!named) return yaml.has(`${field}s/${entry[field]}`) ? [] : unknown(field, entry[field] ?? "", targets);
  const atLevel = targets.filter(
    (each) => (each === named || named.twins?.includes(each.id)) && isAtLevel(each, level),
  );
  if (atLevel.length === 0) {
    const message = `The ${field} ${quoted(named.id)} belongs to another level than ${quoted(level ?? "")}.`;
    report(line, "highlight-level", message, 'Remove "level": its own level is used.');
  }
  return atLevel.map((target) => ({ kind: field, id: target.id, level: target.level ?? level, entry, line }));
}

function withoutRepeats(found: Found[], report: Report): Found[] {
  const kept = new Map<string, Found>();
  for (const each of found) {
    const key = [each.kind, each.id, each.level].join(" ");
    const first = kept.get(key);
    if (first)
      report(each.line, "duplicate-highlight", `Line ${first.line} leads there already.`, "Remove one of the two.");
    else kept.set(key, each);
  }
  return [...kept.values()];
}

function checkCount(found: Found[], levels: Level[], report: Report): void {
  const views = levels.length > 0 ? levels.map(({ id }) => found.filter((each) => isAtLevel(each, id))) : [found];
  const excess = views.find((shown) => shown.length > MAX_HIGHLIGHTS)?.[MAX_HIGHLIGHTS];
  if (!excess) return;
  const message = `A player would get more than ${MAX_HIGHLIGHTS} highlights.`;
  report(excess.line, "too-many-highlights", message, "Keep those that are needed in every game.");
}

/** Checks the highlights of game.yaml against the finished game. Undefined in each language when it names none. */
export function compileHighlights(
  entries: Entry[],
  texts: Texts,
  sources: HighlightSources,
): Record<Language, Highlight[] | undefined> {
  const { lineOf, report } = sources;
  const own = texts[texts.pl.game.language];
  const named = entries.flatMap((entry, place) => findTargets(entry, lineOf("highlights", place), own, sources));
  const found = withoutRepeats(named, report);
  checkCount(found, own.game.levels, report);
  return perLanguage((language) => {
    const pick = wordPicker(language, own.game.language);
    const highlights = found.map(({ kind, id, level, entry }) => {
      const title = pick(entry.title) ?? targetsOf(kind, texts[language]).find((target) => target.id === id)?.title;
      return compact<Highlight>({ kind, id, title, level });
    });
    return highlights.length > 0 ? highlights : undefined;
  });
}
