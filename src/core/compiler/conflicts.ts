import * as z from "zod";
import type { Conflict } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import { allBlocks, inlineNodes } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { append } from "#core/text/group.ts";
import { compact } from "./collections.ts";
import { contentHash } from "./content-hash.ts";
import type { GameFile } from "./game-files.ts";
import { idSchema, uniqueEntries } from "./ids.ts";
import { checkRuleId } from "./link-targets.ts";
import type { Names } from "./names.ts";
import { readYaml } from "./yaml/read-yaml.ts";
import { textSchema, type WordPicker, type Words, wordPicker, wordsSchema } from "./yaml/words.ts";

const readingSchema = z.strictObject({
  /** Marks, calculators and stored choices refer to the reading by this. */
  id: idSchema.optional(),
  /** The id of the rule that supports it, or a list of them. */
  rule: z.union([textSchema, z.array(textSchema).min(1, "is empty")]),
  text: wordsSchema,
  /** A few words, to stand by a passage that this reading overrules. */
  short: wordsSchema.optional(),
});

const conflictSchema = z.strictObject({
  /** Rules and calculators refer to the conflict by this. */
  id: idSchema,
  /** What the source contradicts itself about. */
  title: wordsSchema,
  /** The answers between which a judge chooses. */
  readings: z.array(readingSchema).min(2, "needs at least two entries"),
  /** Advice to the players, shown below the readings. */
  note: wordsSchema.optional(),
});

export interface ConflictEntry extends Omit<z.infer<typeof conflictSchema>, "readings"> {
  readings: { id: string; rules: string[]; text: Words; short?: Words }[];
  /** The ids that the file gives to readings, as opposed to those derived here. */
  namedReadings: string[];
}

/**
 * A reading without an id is known by what it says in the game's own language, and never by its place. So a choice
 * survives a reordering or a translation, and after a rewording it is shown as lost and cannot pass to another reading.
 */
function derivedId({ rule, text }: z.infer<typeof readingSchema>, language: Language): string {
  return contentHash(`${rule}\n${wordPicker(language, language)(text)}`);
}

/** Undefined when the file cannot be read. */
export function readConflicts(
  file: GameFile | undefined,
  ruleIds: Names,
  language: Language,
): ConflictEntry[] | undefined {
  if (!file) return [];
  const { value, lineOf } = readYaml(file, z.array(conflictSchema), { empty: [] });
  if (!value) return undefined;
  return uniqueEntries(value, lineOf, file.report).map((conflict) => {
    const lineAt = (place: number, ...path: string[]): number => lineOf(conflict.index, "readings", place, ...path);
    const readings = conflict.readings.map((reading, place) => ({
      ...reading,
      id: reading.id ?? derivedId(reading, language),
      rules: [reading.rule].flat().filter((rule) => checkRuleId(rule, ruleIds, lineAt(place, "rule"), file.report)),
    }));
    const namedReadings = conflict.readings.flatMap(({ id }) => id ?? []);
    // Derived ids are equal only where a reading is repeated word for word, which is no mistake.
    const report = namedReadings.length > 0 ? file.report : () => undefined;
    return { ...conflict, namedReadings, readings: uniqueEntries(readings, (place) => lineAt(place), report) };
  });
}

export function conflictsIn(entries: ConflictEntry[], pick: WordPicker, rules: Rule[]): Conflict[] {
  const marking = new Map<string, string[]>();
  for (const { id, body } of entries.length > 0 ? rules : []) {
    for (const node of [...inlineNodes(body), ...allBlocks(body)]) {
      if (node.type === "conflict") append(marking, node.conflict, id);
    }
  }
  return entries.map(({ id, title, readings, note }) =>
    compact({
      id,
      title: pick(title),
      readings: readings.map(({ id, rules, text, short }) =>
        compact({ id, rules, text: pick(text), short: pick(short) }),
      ),
      note: pick(note),
      rules: [...new Set([...readings.flatMap((reading) => reading.rules), ...(marking.get(id) ?? [])])],
    }),
  );
}

/** What a mark or block states, as a translation must repeat it. */
export function conflictLabel({ conflict, readings }: { conflict: string; readings?: string[] }): string {
  return `conflict #${conflict}${readings ? ` reading="${readings.toSorted().join(" ")}"` : ""}`;
}
