import { compact } from "#core/compiler/collections.ts";
import { uniqueEntries } from "#core/compiler/ids.ts";
import { type Input, type InputValue, OPERATIONS, type ToolEntry } from "#core/model/tool.ts";
import { type CalculatorScope, checkName, checkOptions, declare } from "./conditions.ts";
import { compileModifier } from "./modifiers.ts";
import { inside, reportProblem } from "./place.ts";
import type { EntrySource } from "./schema.ts";

const DEFAULT_RANGE = [0, 99] as const;
const COMMON_FIELDS = ["when", "label", "rule", "quote", "spelled", "columns"];

/** The field that tells an entry's kind, with the other fields that it takes. An entry with none of them is a line. */
const KINDS = new Map<string, string[]>([
  ["toggle", [...OPERATIONS, "initial", "detail"]],
  ["count", [...OPERATIONS, "initial", "detail", "range", "max", "every", "most"]],
  ["choice", ["options", "initial"]],
  ["flag", []],
  ["cap", ["max"]],
  ["say", []],
  ["entries", []],
]);
const LINE_FIELDS = [...OPERATIONS, "per", "every", "most", "sum"];

function checkFields(source: EntrySource, scope: CalculatorScope): void {
  const fields = Object.keys(source);
  const kind = fields.find((field) => KINDS.has(field));
  const allowed = [kind, ...COMMON_FIELDS, ...(KINDS.get(kind ?? "") ?? LINE_FIELDS)];
  for (const field of fields.filter((name) => !allowed.includes(name))) {
    const message = `"${field}" has no meaning in ${kind ? `an entry with "${kind}"` : "a line"}.`;
    reportProblem(inside(scope, field), "unknown-field", message, "Remove it, or give it an entry of its own.");
  }
  const needed = kind === "choice" ? ["options"] : kind === "cap" ? ["max"] : kind ? [kind] : OPERATIONS;
  if (!needed.some((field) => fields.includes(field))) {
    reportProblem(scope, "missing-field", "This entry does nothing.", `Add "${needed.join('" or "')}".`);
  }
}

/** Reports a value that the named input cannot take. */
export function checkValue(name: string, value: InputValue | undefined, scope: CalculatorScope): void {
  if (typeof value === "string") checkOptions(name, [value], ["choice"], scope);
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
  declare(id, { type: source.toggle ? "toggle" : "count" }, scope);
  const quotedInitial = source.quote !== undefined && typeof initial === "number" ? initial : undefined;
  const modifier = compileModifier(source, scope, { worded: true, figures: [max, quotedInitial] });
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
  const input = source.toggle ?? source.count ?? source.choice;
  if (input !== undefined) {
    const compiled = compileInput(source, input, scope);
    checkValue(input, source.initial, inside(scope, "initial"));
    return compiled;
  }
  if (say) return { type: "message", tone: say, ...compileModifier(source, scope, { worded: true, linked: true }) };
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
  if (entries) return { type: "group", ...modifier, entries: compileEntries(entries, scope, hidden) };
  if (flag === undefined) return { type: "line", ...modifier, sum: source.sum };
  declare(flag, { type: "flag" }, scope);
  return { type: "flag", id: flag, ...modifier };
}

/** `hidden` names the totals that are never shown, whose lines need no words. */
export function compileEntries(sources: EntrySource[], scope: CalculatorScope, hidden: Set<string>): ToolEntry[] {
  return sources.map((source, index) =>
    compact(compileEntry(source, { ...inside(scope, "entries", index), rule: source.rule ?? scope.rule }, hidden)),
  );
}
