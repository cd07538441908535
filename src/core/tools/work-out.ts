import type {
  Calculator,
  Input,
  InputValue,
  InputValues,
  Message,
  Option,
  Statement,
  ToolEntry,
  Total,
} from "#core/model/tool.ts";
import { holds, numberOf } from "./conditions.ts";
import { storedName, Tally, type TotalChange } from "./tally.ts";

/** An input that matters now, as one side has it. */
export interface Control {
  side: number;
  value: InputValue;
  /** Those of a choice's options that are open. */
  options: Option[];
}

export interface Field {
  input: Input;
  controls: Control[];
  /** The label of the group that it opens. */
  heading?: string;
}

export interface BreakdownLine {
  statement: Statement & { sum?: boolean };
  /** By side. */
  changes: TotalChange[][];
}

/** A calculator worked through once, under one reading of each doubt. */
export interface Working {
  fields: Field[];
  lines: BreakdownLine[];
  messages: { message: Message; sides: number[] }[];
  /** The totals of the result with their values by side. NaN stands for a value that rests on a gap. */
  totals: { total: Total; values: number[] }[];
}

/** Whatever is stored may date from another version of the tool, so what does not fit gives way to the initial value. */
function fittingValue(input: Input, stored: unknown, options: Option[]): InputValue {
  if (input.type === "toggle") return typeof stored === "boolean" ? stored : (input.initial ?? false);
  if (input.type === "count") {
    const count = Number.isInteger(stored) ? (stored as number) : (input.initial ?? input.min);
    return Math.min(input.max, Math.max(input.min, count));
  }
  const named = (id: unknown): Option | undefined => options.find((option) => option.id === id);
  return (named(stored) ?? named(input.initial) ?? options[0])?.id ?? "";
}

export function workOut(tool: Calculator, entered: InputValues, readings: InputValues): Working {
  const stored = new Map(entered);
  const values = new Map<string, InputValue>();
  const tallies = (tool.sides ?? [""]).map((_, side) => new Tally(side, values));
  for (const tally of tallies) for (const [doubt, reading] of readings) tally.set(doubt, reading);
  const shown = new Map(tool.totals.map((total) => [total.id, total.shown ?? "always"]));
  const working: Omit<Working, "totals"> = { fields: [], lines: [], messages: [] };
  let heading: string | undefined;

  const record = (statement: Statement, active: Tally[], change: (tally: Tally) => TotalChange[]): void => {
    const changes = tallies.map((tally) =>
      active.includes(tally) ? change(tally).filter(({ total }) => shown.get(total) !== "never") : [],
    );
    if (changes.some((ofSide) => ofSide.length > 0)) working.lines.push({ statement, changes });
  };

  const ask = (input: Input, active: Tally[]): void => {
    const allOptions = input.type === "choice" ? input.options : [];
    const controls = active.map((tally): Control => {
      const options = allOptions.filter((option) => holds(option.when, tally.lookup));
      const value = fittingValue(input, stored.get(storedName(input.id, tally.side)), options);
      tally.set(input.id, value);
      return { side: tally.side, value, options };
    });
    working.fields.push({ input, controls, heading });
    heading = undefined;
    if (input.type !== "choice") record(input, active, (tally) => tally.apply({ ...input, per: input.id }));
    for (const option of allOptions) {
      record(option, active, (tally) => (tally.lookup(input.id) === option.id ? tally.apply(option) : []));
    }
  };

  // Both sides take each entry before either takes the next, so each may look at the other's values.
  const take = (entry: ToolEntry, candidates: Tally[]): void => {
    const active = candidates.filter((tally) => holds(entry.when, tally.lookup));
    if (active.length === 0) return;
    if (entry.type === "group") {
      heading = entry.label ?? heading;
      for (const inner of entry.entries) take(inner, active);
      if (entry.label) heading = undefined;
    } else if (entry.type === "flag") for (const tally of active) tally.set(entry.id, true);
    else if (entry.type === "message") working.messages.push({ message: entry, sides: active.map(({ side }) => side) });
    else if (entry.type === "line") record(entry, active, (tally) => tally.apply(entry));
    else if (entry.type === "cap") record(entry, active, (tally) => tally.cap(entry.total, entry.max));
    else ask(entry, active);
  };
  for (const entry of tool.entries) take(entry, tallies);

  const isUsed = (id: string): boolean => tallies.some((tally) => tally.lookup(id) !== undefined);
  const totals = tool.totals
    .filter(({ id }) => shown.get(id) === "always" || (shown.get(id) === "used" && isUsed(id)))
    .map((total) => ({ total, values: tallies.map((tally) => numberOf(total.id, tally.lookup)) }));
  return { ...working, totals };
}
