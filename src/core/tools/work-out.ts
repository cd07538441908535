import {
  type CalculatingTool,
  type Calculator,
  type Condition,
  HOLDERS,
  type Input,
  type InputValue,
  type InputValues,
  type Message,
  type Option,
  type Statement,
  type ToolEntry,
  type Total,
} from "#core/model/tool.ts";
import { holds, numberOf } from "./conditions.ts";
import { Tally, type TotalChange } from "./tally.ts";

/** An input that matters now, as one side has it. */
export interface Control {
  /** None for an input that is asked once for both sides. */
  side?: number;
  /** The name under which a new value is to be stored. */
  name: string;
  value: InputValue;
  /** Those of a choice's options that are open. */
  options: Option[];
}

export interface Field {
  input: Input;
  controls: Control[];
  /** The label of the group that it opens. */
  heading?: string;
  /** It was entered at an earlier step, and is only to be read here. */
  recalled?: boolean;
}

export interface BreakdownLine {
  statement: Statement & { sum?: boolean };
  /** By side. */
  changes: TotalChange[][];
  /** Stands before its words, to tell it from the same line in another round. */
  prefix?: string;
}

/** A calculator worked through once, under one reading of each doubt. */
export interface Working {
  fields: Field[];
  lines: BreakdownLine[];
  messages: { message: Message; sides: number[] }[];
  /** The totals of the result with their values by side. NaN stands for a value that rests on a gap. */
  totals: { total: Total; values: number[] }[];
}

/** The name under which an input of a battle's round is stored. */
function nameInRound(name: string, round: number): string {
  return round === 0 ? name : `${name}@${round}`;
}

/** The round in which a stored value was entered, or 0 outside the rounds. */
export function roundOfName(name: string): number {
  return Number(name.split("@")[1] ?? 0);
}

/** The name under which the same input is stored in another round. */
export function movedToRound(name: string, round: number): string {
  return nameInRound(name.split("@")[0] ?? name, round);
}

/** Whatever is stored may date from another version of the tool, so what does not fit gives way to the initial value. */
function fittingValue(input: Input, stored: unknown, options: Option[]): InputValue {
  if (input.type === "toggle") return typeof stored === "boolean" ? stored : (input.initial ?? false);
  if (input.type === "claim") return HOLDERS.find((holder) => holder === stored) ?? "nobody";
  if (input.type === "count") {
    const count = Number.isInteger(stored) ? (stored as number) : (input.initial ?? input.min);
    return Math.min(input.max, Math.max(input.min, count));
  }
  const named = (id: unknown): Option | undefined => options.find((option) => option.id === id);
  return (named(stored) ?? named(input.initial) ?? options[0])?.id ?? "";
}

function isInUse(input: Input, { value }: Control): boolean {
  return input.type === "claim" ? value !== "nobody" : Boolean(value);
}

/** Works through entries, and remembers every value for the entries that follow. */
export class Worksheet {
  readonly #totals: Map<string, Total>;
  readonly #stored: Map<string, InputValue>;
  readonly #values = new Map<string, InputValue>();
  readonly #shared: Set<string>;
  readonly #tallies: Tally[];
  /** Each input as it was last asked. */
  readonly #asked = new Map<string, Field>();
  /** The inputs and flags that the last round has set. */
  readonly #ofRound = new Set<string>();
  #round = 0;
  #working: Omit<Working, "totals"> = { fields: [], lines: [], messages: [] };
  #heading: string | undefined;

  constructor(tool: CalculatingTool, entered: InputValues, readings: InputValues) {
    this.#totals = new Map(tool.totals.map((total) => [total.id, total]));
    this.#stored = new Map(entered);
    this.#shared = new Set(tool.totals.flatMap(({ id, shared }) => (shared ? id : [])));
    this.#tallies = (tool.sides ?? [""]).map((_, side) => new Tally(side, this.#values, this.#shared));
    for (const [doubt, reading] of readings) this.#setForAll(doubt, reading);
  }

  /** The sides for which a condition holds by now. */
  sidesWith(condition: Condition | undefined): number[] {
    return this.#tallies.filter((tally) => holds(condition, tally.lookup)).map(({ side }) => side);
  }

  /** Forgets the inputs and flags of the round before. The totals run on. */
  startRound(name: string, round: number): void {
    for (const id of this.#ofRound) {
      this.#asked.delete(id);
      for (const tally of this.#tallies) this.#values.delete(tally.nameOf(id));
    }
    this.#setForAll(name, round);
  }

  /** What the entries ask, count and say. Inputs are stored by their `round`, if they stand in one. */
  workThrough(entries: ToolEntry[], round = 0): Omit<Working, "totals"> {
    this.#round = round;
    this.#working = { fields: [], lines: [], messages: [] };
    for (const entry of entries) this.#take(entry, this.#tallies);
    return this.#working;
  }

  /** The named totals as they stand now, without those that wait to be used. */
  totalsOf(ids: string[]): Working["totals"] {
    return ids.flatMap((id) => {
      const total = this.#totals.get(id);
      const tallies = total?.shared ? this.#tallies.slice(0, 1) : this.#tallies;
      if (!total || (total.shown === "used" && tallies.every((tally) => tally.lookup(id) === undefined))) return [];
      return { total, values: tallies.map((tally) => numberOf(id, tally.lookup)) };
    });
  }

  #setForAll(name: string, value: InputValue): void {
    for (const tally of this.#tallies) tally.set(name, value);
  }

  #record(statement: Statement, active: Tally[], change: (tally: Tally) => TotalChange[]): void {
    const isShown = ({ total }: TotalChange): boolean => this.#totals.get(total)?.shown !== "never";
    const changes = this.#tallies.map((tally) => (active.includes(tally) ? change(tally).filter(isShown) : []));
    if (changes.some((ofSide) => ofSide.length > 0)) this.#working.lines.push({ statement, changes });
  }

  #show(field: Field): void {
    this.#working.fields.push({ ...field, heading: this.#heading });
    this.#heading = undefined;
  }

  #controlOf(input: Input, name: string, options: Option[]): Control {
    let round = this.#round;
    while (input.kept && round > 0 && !this.#stored.has(nameInRound(name, round))) round--;
    const value = fittingValue(input, this.#stored.get(nameInRound(name, round)), options);
    return { name: nameInRound(name, this.#round), value, options };
  }

  #askEach(input: Input, active: Tally[]): Control[] {
    if (input.shared) this.#shared.add(input.id);
    return active.map((tally) => {
      const options = input.type === "choice" ? input.options.filter(({ when }) => holds(when, tally.lookup)) : [];
      const control = this.#controlOf(input, tally.nameOf(input.id), options);
      tally.set(input.id, control.value);
      return input.shared ? control : { ...control, side: tally.side };
    });
  }

  #askHolder(input: Input): Control[] {
    const control = this.#controlOf(input, input.id, []);
    for (const tally of this.#tallies) tally.set(input.id, control.value === (tally.side === 0 ? "own" : "opponent"));
    return [control];
  }

  #ask(input: Input, active: Tally[]): void {
    const field = { input, controls: input.type === "claim" ? this.#askHolder(input) : this.#askEach(input, active) };
    this.#asked.set(input.id, field);
    this.#show(field);
    if (input.type === "choice") {
      for (const option of input.options) {
        this.#record(option, active, (tally) => (tally.lookup(input.id) === option.id ? tally.apply(option) : []));
      }
    } else {
      const counted = input.type === "claim" ? this.#tallies : active;
      this.#record(input, counted, (tally) => tally.apply({ ...input, per: input.id }));
    }
  }

  #showEarlier(ids: string[], recalled: boolean, sides: number[]): void {
    for (const { input, controls: all } of ids.flatMap((id) => this.#asked.get(id) ?? [])) {
      const controls = all
        .filter(({ side }) => side === undefined || sides.includes(side))
        .filter((control) => !recalled || isInUse(input, control));
      if (controls.length > 0) this.#show({ input, controls, recalled });
    }
  }

  // Both sides take each entry before either takes the next, so each may look at the other's values.
  #take(entry: ToolEntry, candidates: Tally[]): void {
    const holding = candidates.filter((tally) => holds(entry.when, tally.lookup));
    const active = "shared" in entry && entry.shared ? holding.slice(0, 1) : holding;
    if (active.length === 0) return;
    const sides = active.map(({ side }) => side);
    if (this.#round > 0 && "id" in entry) this.#ofRound.add(entry.id);
    if (entry.type === "group") {
      this.#heading = entry.label ?? this.#heading;
      for (const inner of entry.entries) this.#take(inner, active);
      if (entry.label) this.#heading = undefined;
    } else if (entry.type === "flag") for (const tally of active) tally.set(entry.id, true);
    else if (entry.type === "message")
      this.#working.messages.push({ message: entry, sides: entry.shared ? [] : sides });
    else if (entry.type === "line") this.#record(entry, active, (tally) => tally.apply(entry));
    else if (entry.type === "cap") this.#record(entry, active, (tally) => tally.cap(entry.total, entry.max));
    else if ("inputs" in entry) {
      this.#heading = entry.label ?? this.#heading;
      this.#showEarlier(entry.inputs, entry.type === "recall", sides);
      if (entry.label) this.#heading = undefined;
    } else this.#ask(entry, active);
  }
}

export function workOut(tool: Calculator, entered: InputValues, readings: InputValues): Working {
  const sheet = new Worksheet(tool, entered, readings);
  const working = sheet.workThrough(tool.entries);
  const inResult = tool.totals.filter(({ shown = "always" }) => shown === "always" || shown === "used");
  return { ...working, totals: sheet.totalsOf(inResult.map(({ id }) => id)) };
}
