import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { type Clause, type Comparator, type Condition, OPPONENT, type Operand } from "#core/model/tool.ts";
import { inside, reportProblem, type ToolPlace } from "./place.ts";
import type { ConditionSource, TestSource } from "./schema.ts";

export type Declared =
  | { type: "total"; shared?: boolean }
  | { type: "toggle"; isClaim?: boolean }
  | { type: "count" | "flag" }
  | { type: "choice" | "doubt"; options: string[] };

/** A place in a calculator, with the names declared above it. */
export interface CalculatorScope extends ToolPlace {
  names: Map<string, Declared>;
  hasSides: boolean;
  isBattle?: boolean;
  /** An entry around this place, or the entry itself, says so. */
  shared?: boolean;
  kept?: boolean;
}

const RESERVED_NAMES = ["any", "not", "gap"];

/** An input may be declared again, for branches that ask the same thing from different rules. */
export function declare(name: string, declared: Declared, scope: CalculatorScope): void {
  const earlier = scope.names.get(name);
  const isRepeatable = declared.type !== "total" && declared.type !== "doubt";
  if (RESERVED_NAMES.includes(name) || (earlier && !(isRepeatable && earlier.type === declared.type))) {
    reportProblem(scope, "duplicate-id", `The name ${quoted(name)} is taken.`, "Choose another.");
  } else if (earlier && "options" in earlier && "options" in declared) earlier.options.push(...declared.options);
  else scope.names.set(name, declared);
}

export function checkName(name: string, types: Declared["type"][], scope: CalculatorScope): Declared | undefined {
  const bare = scope.hasSides && name.startsWith(OPPONENT) ? name.slice(OPPONENT.length) : name;
  const declared = scope.names.get(bare);
  if (declared && types.includes(declared.type)) return declared;
  const fitting = [...scope.names].flatMap(([other, { type }]) => (types.includes(type) ? other : []));
  const message = `No ${types.join(" or ")} named ${quoted(name)} stands above.`;
  return reportProblem(
    scope,
    "unknown-name",
    message,
    knownNames(fitting).fixFor(bare, "Declare it before it is used."),
  );
}

export function checkOperand(operand: Operand, scope: CalculatorScope): void {
  if (typeof operand === "number") return;
  checkName(typeof operand === "string" ? operand : operand.half, ["total", "count", "toggle"], scope);
}

export function checkOptions(name: string, options: string[], types: Declared["type"][], scope: CalculatorScope): void {
  const declared = checkName(name, types, scope);
  if (!declared || !("options" in declared)) return;
  const known = knownNames(declared.options);
  for (const option of options.filter((id) => !known.has(id))) {
    reportProblem(scope, "unknown-name", `${quoted(name)} has no option ${quoted(option)}.`, known.fixFor(option));
  }
}

function clausesOf(name: string, test: TestSource, scope: CalculatorScope): Clause[] {
  if (typeof test === "boolean") {
    checkName(name, ["toggle", "flag"], scope);
    return [{ name, on: test }];
  }
  if (typeof test === "string" || Array.isArray(test)) {
    const among = [test].flat();
    checkOptions(name, among, ["choice", "doubt"], scope);
    return [{ name, among }];
  }
  checkOperand(name, scope);
  return (Object.entries(test) as [Comparator, Operand][]).map(([compare, to]) => {
    checkOperand(to, scope);
    return { name, compare, to };
  });
}

export function compileCondition({ any, not, ...tests }: ConditionSource, scope: CalculatorScope): Condition {
  const named = Object.entries(tests as Record<string, TestSource>);
  return [
    ...named.flatMap(([name, test]) => clausesOf(name, test, inside(scope, name))),
    ...(any ? [{ any: any.map((inner, index) => compileCondition(inner, inside(scope, "any", index))) }] : []),
    ...(not ? [{ not: compileCondition(not, inside(scope, "not")) }] : []),
  ];
}

export function thresholdsOf(condition: Condition): number[] {
  return condition.flatMap((clause) => {
    if ("any" in clause) return clause.any.flatMap(thresholdsOf);
    if ("not" in clause) return thresholdsOf(clause.not);
    return "to" in clause && typeof clause.to === "number" ? clause.to : [];
  });
}
