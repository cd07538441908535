import { compact, unlessEmpty } from "#core/compiler/collections.ts";
import type { Names } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { thresholdsOf } from "#core/compiler/tools/conditions.ts";
import { cite } from "#core/compiler/tools/figures.ts";
import { inside, reportProblem } from "#core/compiler/tools/place.ts";
import type { Allowance, ArmyLimit } from "#core/model/roster.ts";
import type { AllowanceSource, LimitSource } from "./schema.ts";
import { compileCitedLabel, conditionAt, type RosterScope } from "./scope.ts";

function compileAllowance(source: AllowanceSource, limit: LimitSource, scope: RosterScope): Allowance {
  const { amount = 1, every, percent } = source;
  if ((every ?? percent) !== undefined && !source.of) {
    reportProblem(scope, "missing-field", "This allowance is a share of nothing.", 'Add "of".');
  }
  if (percent !== undefined && (every ?? source.amount) !== undefined) {
    reportProblem(scope, "unknown-field", '"percent" leaves no meaning to "amount" or "every".', "Keep one of them.");
  }
  const of = conditionAt("of", source.of, scope);
  const doubts = new Map([...scope.names].filter(([, { type }]) => type === "doubt"));
  const roundUp = conditionAt("roundUp", source.roundUp, { ...scope, names: doubts });
  // Rules say both "1 in 3" and "every 3 give 1", so only one figure is held to its place.
  const others = [...(every === undefined ? [] : [amount]), ...thresholdsOf(of ?? [])];
  cite(
    { ...(source.quote === undefined && limit), ...source },
    { amounts: [every ?? percent ?? amount], others },
    scope,
  );
  return compact({ amount, of, every, percent, roundUp });
}

/** `grantable` are the ids of the army's units and upgrades. */
export function compileLimit(source: LimitSource, outer: RosterScope, grantable: Names): ArmyLimit {
  const { rule, perType, largest, open, grants } = source;
  const scope = { ...outer, rule };
  if (rule === undefined) reportProblem(scope, "missing-field", "This limit cites no rule.", 'Add "rule: …".');
  if (source.allows.length > 0 && !source.count) {
    reportProblem(scope, "missing-field", "This limit counts nothing.", 'Add "count".');
  }
  if (grants !== undefined && !grantable.has(grants)) {
    const message = `The army has no unit or upgrade ${quoted(grants)}.`;
    reportProblem(inside(scope, "grants"), "unknown-name", message, grantable.fixFor(grants));
  }
  const count = conditionAt("count", source.count, scope);
  const words = compileCitedLabel(source, scope, [], count);
  const allows = source.allows.map((allowance, index) =>
    compileAllowance(allowance, source, inside(scope, "allows", index)),
  );
  return compact({ ...words, count, perType, allows: unlessEmpty(allows), largest, open, grants });
}
