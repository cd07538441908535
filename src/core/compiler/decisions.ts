import * as z from "zod";
import { ENTRY_ACTIONS, type EntryDecision } from "#core/model/entry.ts";
import { compact } from "./collections.ts";
import type { GameFile } from "./game-files.ts";
import { readYaml } from "./yaml/read-yaml.ts";
import { textSchema } from "./yaml/words.ts";

export const DECISIONS_FORMAT = 1;

const decisionsSchema = z.strictObject({
  format: z
    .int()
    .min(1, "must be 1 or more")
    .max(DECISIONS_FORMAT, "is of a newer Rozjemca, which is needed to read it"),
  decisions: z
    .array(
      z.strictObject({
        /** The id of one of this document's entries. */
        entry: textSchema,
        /** The id of the rule that it concerns. */
        rule: textSchema.optional(),
        /** It concerns no rule, whatever it cites. */
        unplaced: z.boolean().optional(),
        action: z.enum(ENTRY_ACTIONS).optional(),
      }),
    )
    .default([]),
});

/** A document's decisions.yaml, by entry. An id that names nothing is no problem: its document may come back. */
export function readDecisions(file: GameFile | undefined): Map<string, EntryDecision> {
  const decisions = (file && readYaml(file, decisionsSchema).value?.decisions) ?? [];
  return new Map(
    decisions.map(({ entry, rule, unplaced, action }) => [entry, compact({ rule: unplaced ? null : rule, action })]),
  );
}
