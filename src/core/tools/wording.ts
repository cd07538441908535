import { type Passage, passagesOf } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Statement } from "#core/model/tool.ts";
import type { Inline } from "#core/model/tree.ts";

const passageMaps = new WeakMap<Rule, Map<string, Passage>>();

export function passagesByAnchor(rule: Rule): Map<string, Passage> {
  const passages = passageMaps.get(rule) ?? new Map(passagesOf(rule.body).map((passage) => [passage.anchor, passage]));
  passageMaps.set(rule, passages);
  return passages;
}

/** A statement's own label or, without one, the words of the passage that it cites in `rule`. */
export function wordingOf({ label, cite, columns = [0] }: Statement, rule: Rule | undefined): Inline[] {
  if (label !== undefined || !rule) return [label ?? ""];
  const cells = passagesByAnchor(rule).get(cite?.[1] ?? "")?.cells;
  if (!cells) return [rule.title];
  return columns.flatMap((column, place) => [...(place > 0 ? [" · "] : []), ...(cells[column] ?? [])]);
}
