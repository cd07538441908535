import * as z from "zod";
import type { Conflict } from "#core/model/game.ts";
import { compact } from "./collections.ts";
import type { GameFile } from "./game-files.ts";
import { idSchema, uniqueEntries } from "./ids.ts";
import { checkRuleId } from "./link-targets.ts";
import type { Names } from "./names.ts";
import { readYaml } from "./yaml/read-yaml.ts";
import { textSchema, type WordPicker, wordsSchema } from "./yaml/words.ts";

const conflictSchema = z.strictObject({
  /** Rules and calculators refer to the conflict by this. */
  id: idSchema,
  /** What the source contradicts itself about. */
  title: wordsSchema,
  /** Each thing that the source says, with the id of the rule that says it. */
  readings: z.array(z.strictObject({ rule: textSchema, text: wordsSchema })).min(2, "needs at least two entries"),
  /** Advice to the players, shown below the readings. */
  note: wordsSchema.optional(),
});

export type ConflictEntry = z.infer<typeof conflictSchema>;

/** Undefined when the file cannot be read. */
export function readConflicts(file: GameFile | undefined, rules: Names): ConflictEntry[] | undefined {
  if (!file) return [];
  const { value, lineOf } = readYaml(file, z.array(conflictSchema), { empty: [] });
  if (!value) return undefined;
  return uniqueEntries(value, lineOf, file.report).map((conflict) => ({
    ...conflict,
    readings: conflict.readings.filter(({ rule }, place) =>
      checkRuleId(rule, rules, lineOf(conflict.index, "readings", place, "rule"), file.report),
    ),
  }));
}

export function conflictsIn(entries: ConflictEntry[], pick: WordPicker): Conflict[] {
  return entries.map(({ id, title, readings, note }) =>
    compact({
      id,
      title: pick(title),
      readings: readings.map(({ rule, text }) => ({ rule, text: pick(text) })),
      note: pick(note),
    }),
  );
}
