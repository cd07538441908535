import { idGiver } from "#core/importer/ids.ts";
import { RESERVED_RULE_IDS } from "#core/model/addresses.ts";
import type { Draft } from "#core/model/draft.ts";
import { relinked } from "#core/model/draft-tree.ts";
import { fingerprintOf, type ImportRecord, type RuleFingerprint } from "./record.ts";

/** From the surest sign that two rules are the same to the weakest. */
const SIGNS: (keyof RuleFingerprint)[][] = [
  ["title", "sections", "body"],
  ["title", "body"],
  ["body"],
  ["title", "sections"],
  ["title"],
  ["sections"],
];

/** Gives each rule the id that it had in the last import. A new rule never takes the id of an old one. */
export function keepIds(draft: Draft, { rules: earlier, format }: ImportRecord): Draft {
  const prints = draft.chunks.map((chunk) => fingerprintOf(chunk, format));
  const unclaimed = new Set(earlier);
  const kept = new Map<RuleFingerprint, string>();
  for (const sign of SIGNS) {
    const keyOf = (print: RuleFingerprint): string => sign.map((field) => print[field]).join("\n");
    const namesakes = new Map<string, RuleFingerprint[]>();
    for (const print of [...unclaimed].reverse())
      if (!namesakes.get(keyOf(print))?.push(print)) namesakes.set(keyOf(print), [print]);
    for (const print of prints) {
      const candidates = kept.has(print) || keyOf(print) === "" ? [] : (namesakes.get(keyOf(print)) ?? []);
      const match = sign.length > 1 || candidates.length === 1 ? candidates.pop() : undefined;
      if (match && unclaimed.delete(match)) kept.set(print, match.id);
    }
  }
  const freshId = idGiver([...RESERVED_RULE_IDS, ...earlier.map(({ id }) => id)], "rule");
  const ids = new Map(prints.map((print) => [print.id, kept.get(print) ?? freshId(print.title)]));
  const chunks = relinked(draft.chunks, (id) => ids.get(id));
  return { ...draft, chunks: chunks.map((chunk) => ({ ...chunk, id: ids.get(chunk.id) ?? chunk.id })) };
}
