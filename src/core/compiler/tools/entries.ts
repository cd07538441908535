import { compact } from "#core/compiler/collections.ts";
import { uniqueEntries } from "#core/compiler/ids.ts";
import { type Entry, type Input, type InputValue, OPERATIONS } from "#core/model/tool.ts";
import { checkName, checkOptions, declare, type Scope } from "./conditions.ts";
import { complain, inside } from "./place.ts";
import type { EntrySource } from "./schema.ts";
import { compileTerm } from "./terms.ts";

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

function checkFields(source: EntrySource, scope: Scope): void {
  const fields = Object.keys(source);
  const kind = fields.find((field) => KINDS.has(field));
  const allowed = [kind, ...COMMON_FIELDS, ...(KINDS.get(kind ?? "") ?? LINE_FIELDS)];
  for (const field of fields.filter((name) => !allowed.includes(name))) {
    const message = `"${field}" has no meaning in ${kind ? `an entry with "${kind}"` : "a line"}.`;
    complain(inside(scope, field), "unknown-field", message, "Remove it, or give it an entry of its own.");
  }
  const needed = kind === "choice" ? ["options"] : kind === "cap" ? ["max"] : kind ? [kind] : OPERATIONS;
  if (!needed.some((field) => fields.includes(field))) {
    complain(scope, "missing-field", "This entry does nothing.", `Add "${needed.join('" or "')}".`);
  }
}

/** Reports a value that the named input cannot take. */
export function checkValue(name: string, value: InputValue | undefined, scope: Scope): void {
  if (typeof value === "string") checkOptions(name, [value], ["choice"], scope);
  else if (value !== undefined) checkName(name, [typeof value === "number" ? "count" : "toggle"], scope);
}

function compileInput(source: EntrySource, id: string, scope: Scope): Input {
  const { initial, max, range: [min, highest] = DEFAULT_RANGE } = source;
  if (source.options) {
    const statement = compileTerm(source, scope, { worded: true });
    const lineAt = (index: number): number => scope.lineOf(...scope.path, "options", index);
    const options = uniqueEntries(source.options, lineAt, scope.report).map((option) => ({
      id: option.id,
      ...compileTerm(option, inside(scope, "options", option.index), { worded: true }),
    }));
    declare(id, { type: "choice", options: options.map((option) => option.id) }, scope);
    return { type: "choice", id, ...statement, options, initial: initial as string | undefined };
  }
  declare(id, { type: source.toggle ? "toggle" : "count" }, scope);
  const quotedInitial = source.quote !== undefined && typeof initial === "number" ? initial : undefined;
  const term = compileTerm(source, scope, { worded: true, figures: [max, quotedInitial] });
  if (source.toggle) return { type: "toggle", id, ...term, initial: initial as boolean | undefined };
  if (min > (max ?? highest))
    complain(scope, "invalid-value", "This count's range is empty.", "Put the lowest value first.");
  return { type: "count", id, ...term, min, max: max ?? highest, initial: initial as number | undefined };
}

function isHidden(source: EntrySource, hidden: Set<string>): boolean {
  return OPERATIONS.every((operation) => Object.keys(source[operation] ?? {}).every((total) => hidden.has(total)));
}

function compileEntry(source: EntrySource, scope: Scope, hidden: Set<string>): Entry {
  checkFields(source, scope);
  const { cap, flag, say, entries, max = 0 } = source;
  const input = source.toggle ?? source.count ?? source.choice;
  if (input !== undefined) {
    const compiled = compileInput(source, input, scope);
    checkValue(input, source.initial, inside(scope, "initial"));
    return compiled;
  }
  if (say) return { type: "message", tone: say, ...compileTerm(source, scope, { worded: true, linked: true }) };
  if (cap !== undefined) {
    checkName(cap, ["total"], { ...inside(scope, "cap"), hasSides: false });
    return {
      type: "cap",
      total: cap,
      max,
      ...compileTerm(source, scope, { worded: true, linked: true, figures: [max] }),
    };
  }
  const term = compileTerm(source, scope, { worded: !isHidden(source, hidden) });
  if (entries) return { type: "group", ...term, entries: compileEntries(entries, scope, hidden) };
  if (flag === undefined) return { type: "line", ...term, sum: source.sum };
  declare(flag, { type: "flag" }, scope);
  return { type: "flag", id: flag, ...term };
}

/** `hidden` names the totals that are never shown, whose lines need no words. */
export function compileEntries(sources: EntrySource[], scope: Scope, hidden: Set<string>): Entry[] {
  return sources.map((source, index) =>
    compact(compileEntry(source, { ...inside(scope, "entries", index), rule: source.rule ?? scope.rule }, hidden)),
  );
}
