import { compact } from "#core/compiler/collections.ts";
import { uniqueEntries } from "#core/compiler/ids.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { HOLDERS, type Input, type InputValue, OPERATIONS, type ToolEntry } from "#core/model/tool.ts";
import { type CalculatorScope, checkName, checkOptions, declare } from "./conditions.ts";
import { compileModifier } from "./modifiers.ts";
import { inside, reportProblem } from "./place.ts";
import type { EntrySource } from "./schema.ts";

const DEFAULT_RANGE = [0, 99] as const;
const COMMON_FIELDS = ["when", "label", "rule", "quote", "spelled", "columns", "gaps"];

/** The field that tells an entry's kind, with the other fields that it takes. An entry with none of them is a line. */
const KINDS = new Map<string, string[]>([
  ["toggle", [...OPERATIONS, "initial", "detail", "shared", "kept"]],
  ["count", [...OPERATIONS, "initial", "detail", "range", "max", "every", "most", "shared", "kept"]],
  ["choice", ["options", "initial", "shared", "kept"]],
  ["claim", [...OPERATIONS, "detail", "kept"]],
  ["recall", []],
  ["again", []],
  ["flag", []],
  ["cap", ["max"]],
  ["say", ["shared"]],
  ["entries", ["shared", "kept"]],
]);
const LINE_FIELDS = [...OPERATIONS, "per", "every", "most", "sum"];
const NEEDING_SIDES = ["claim", "shared"];
const NEEDING_BATTLE = ["recall", "again", "kept"];

function checkFields(source: EntrySource, scope: CalculatorScope): void {
  const fields = Object.keys(source);
  const kind = fields.find((field) => KINDS.has(field));
  const allowed = [kind, ...COMMON_FIELDS, ...(KINDS.get(kind ?? "") ?? LINE_FIELDS)];
  for (const field of fields.filter((name) => !allowed.includes(name))) {
    const message = `"${field}" has no meaning in ${kind ? `an entry with "${kind}"` : "a line"}.`;
    reportProblem(inside(scope, field), "unknown-field", message, "Remove it, or give it an entry of its own.");
  }
  for (const field of fields) {
    const lacksSides = NEEDING_SIDES.includes(field) && !scope.hasSides;
    if (lacksSides || (NEEDING_BATTLE.includes(field) && !scope.isBattle)) {
      const message = `"${field}" has a meaning only in ${lacksSides ? 'a tool with "sides"' : "a battle"}.`;
      reportProblem(inside(scope, field), "unknown-field", message, "Remove it.");
    }
  }
  const needed = kind === "choice" ? ["options"] : kind === "cap" ? ["max"] : kind ? [kind] : OPERATIONS;
  if (!needed.some((field) => fields.includes(field))) {
    reportProblem(scope, "missing-field", "This entry does nothing.", `Add "${needed.join('" or "')}".`);
  }
}

/** Reports a value that the named input cannot take. */
export function checkValue(name: string, value: InputValue | undefined, scope: CalculatorScope): void {
  const declared = scope.names.get(name);
  if (declared?.type === "toggle" && declared.isClaim) {
    if (value === undefined || HOLDERS.some((holder) => holder === value)) return;
    const message = `${quoted(String(value))} cannot hold the claim ${quoted(name)}.`;
    reportProblem(
      scope,
      "invalid-value",
      message,
      knownNames(HOLDERS).fixFor(String(value), `Write one of ${HOLDERS.join(", ")}.`),
    );
  } else if (typeof value === "string") checkOptions(name, [value], ["choice"], scope);
  else if (value !== undefined) checkName(name, [typeof value === "number" ? "count" : "toggle"], scope);
}

function compileInput(source: EntrySource, id: string, scope: CalculatorScope): Input {
  const { initial, max, range: [min, highest] = DEFAULT_RANGE } = source;
  if (source.options) {
    const statement = compileModifier(source, scope, { worded: true });
    const lineAt = (index: number): number => scope.lineOf(...scope.path, "options", index);
    const options = uniqueEntries(source.options, lineAt, scope.report).map((option) => ({
      id: option.id,
      ...compileModifier(option, inside(scope, "options", option.index), { worded: true }),
    }));
    declare(id, { type: "choice", options: options.map((option) => option.id) }, scope);
    return { type: "choice", id, ...statement, options, initial: initial as string | undefined };
  }
  declare(id, source.count ? { type: "count" } : { type: "toggle", isClaim: source.claim !== undefined }, scope);
  const quotedInitial = source.quote !== undefined && typeof initial === "number" ? initial : undefined;
  const modifier = compileModifier(source, scope, { worded: true, figures: [max, quotedInitial] });
  if (source.claim) return { type: "claim", id, ...modifier };
  if (source.toggle) return { type: "toggle", id, ...modifier, initial: initial as boolean | undefined };
  if (min > (max ?? highest))
    reportProblem(scope, "invalid-value", "This count's range is empty.", "Put the lowest value first.");
  return { type: "count", id, ...modifier, min, max: max ?? highest, initial: initial as number | undefined };
}

function isHidden(source: EntrySource, hidden: Set<string>): boolean {
  return OPERATIONS.every((operation) => Object.keys(source[operation] ?? {}).every((total) => hidden.has(total)));
}

function compileEntry(source: EntrySource, scope: CalculatorScope, hidden: Set<string>): ToolEntry {
  checkFields(source, scope);
  const { cap, flag, say, entries, max = 0 } = source;
  const { shared, kept } = scope;
  const input = source.toggle ?? source.count ?? source.choice ?? source.claim;
  if (input !== undefined) {
    const compiled = compileInput(source, input, scope);
    checkValue(input, source.initial, inside(scope, "initial"));
    return { ...compiled, shared, kept };
  }
  const earlier = source.recall ?? source.again;
  if (earlier) {
    const type = source.recall ? "recall" : "again";
    for (const [index, name] of earlier.entries()) {
      checkName(name, ["toggle", "count", "choice"], { ...inside(scope, type, index), hasSides: false });
    }
    return { type, inputs: earlier, ...compileModifier(source, scope, {}) };
  }
  if (say)
    return { type: "message", tone: say, shared, ...compileModifier(source, scope, { worded: true, linked: true }) };
  if (cap !== undefined) {
    checkName(cap, ["total"], { ...inside(scope, "cap"), hasSides: false });
    return {
      type: "cap",
      total: cap,
      max,
      ...compileModifier(source, scope, { worded: true, linked: true, figures: [max] }),
    };
  }
  const modifier = compileModifier(source, scope, { worded: !isHidden(source, hidden) });
  if (entries) return { type: "group", shared, ...modifier, entries: compileEntries(entries, scope, hidden) };
  if (flag === undefined) return { type: "line", ...modifier, sum: source.sum };
  declare(flag, { type: "flag" }, scope);
  return { type: "flag", id: flag, ...modifier };
}

/** `hidden` names the totals that are never shown, whose lines need no words. */
export function compileEntries(sources: EntrySource[], scope: CalculatorScope, hidden: Set<string>): ToolEntry[] {
  return sources.map((source, index) => {
    const { rule = scope.rule, kept = scope.kept } = source;
    const shared = scope.shared || source.shared;
    return compact(compileEntry(source, { ...inside(scope, "entries", index), rule, shared, kept }, hidden));
  });
}
