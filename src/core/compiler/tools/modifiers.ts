import { compact, unlessEmpty } from "#core/compiler/collections.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { type Effect, type Modifier, OPERATIONS } from "#core/model/tool.ts";
import { type CalculatorScope, checkName, checkOperand, compileCondition, thresholdsOf } from "./conditions.ts";
import { gapsOfEntry } from "./entry-gaps.ts";
import { cite, figuresIn } from "./figures.ts";
import { inside, reportProblem } from "./place.ts";
import type { ModifierSource } from "./schema.ts";

interface Demands {
  /** It is shown, so it needs a label or a quote to take its words from. */
  worded?: boolean;
  /** It stands in the result, so it needs a rule to link to. */
  linked?: boolean;
  /** Figures of its own kind, which the quote must give too. */
  figures?: (number | undefined)[];
}

function effectsOf(source: ModifierSource, scope: CalculatorScope): Effect[] {
  return OPERATIONS.flatMap((operation) =>
    Object.entries(source[operation] ?? {}).flatMap(([total, amounts]) => {
      const here = inside(scope, operation, total);
      const declared = checkName(total, ["total"], { ...here, hasSides: false });
      if (declared?.type === "total" && declared.shared && !scope.shared) {
        const message = `Each side would change the shared total ${quoted(total)} in turn.`;
        reportProblem(here, "missing-field", message, 'Put the entry in a group with "shared: true".');
      }
      return [amounts].flat().map((amount, place): Effect => {
        if (amount !== "gap") checkOperand(amount, here);
        return [operation === "set" && place > 0 ? "add" : operation, total, amount === "gap" ? null : amount];
      });
    }),
  );
}

/** The part that all entries share: a condition, words, effects and the passage that bears them out. */
export function compileModifier(
  source: ModifierSource,
  scope: CalculatorScope,
  { worded, linked, figures = [] }: Demands,
): Modifier {
  const { per, every, most, detail, columns } = source;
  const when = compileCondition(source.when ?? {}, inside(scope, "when"));
  const effects = effectsOf(source, scope);
  if (per !== undefined) checkOperand(per, inside(scope, "per"));
  const label = scope.pick(source.label);
  if (worded && label === undefined && source.quote === undefined) {
    reportProblem(scope, "missing-field", "This entry has no words.", 'Add a "label", or a "quote" to take them from.');
  }
  const others = [...figures, every, most, ...thresholdsOf(when), ...figuresIn(label ?? "", scope.edition.language)];
  const claims = {
    amounts: effects.flatMap(([, , amount]) => (typeof amount === "string" ? [] : [amount])),
    others: others.filter((figure) => figure !== undefined),
    columns: Math.max(detail ?? 0, ...(columns ?? [])),
  };
  const cites = linked || effects.length > 0 || source.quote !== undefined || claims.others.some(Boolean);
  const citation = cites ? cite(source, claims, scope) : undefined;
  return compact({
    when: unlessEmpty(when),
    label,
    cite: citation,
    gaps: unlessEmpty(gapsOfEntry(source, effects, citation, scope)),
    columns: columns?.map((column) => column - 1),
    detail: detail && detail - 1,
    effects: unlessEmpty(effects),
    per,
    every,
    most,
  });
}
