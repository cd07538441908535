import { type InputValue, type Modifier, OPPONENT } from "#core/model/tool.ts";
import { type Lookup, numberOf } from "./conditions.ts";

/** What a line did to a total: moved it by `amount` or, when `isSet`, left it at `amount`. */
export interface TotalChange {
  total: string;
  amount: number;
  isSet: boolean;
}

/** The name under which a side's input is stored: the second side is the first one's opponent. */
function storedName(id: string, side: number): string {
  return side === 0 ? id : OPPONENT + id;
}

/** One side's running values. Both sides write into the same map, where a `shared` name has one value for both. */
export class Tally {
  readonly side: number;
  readonly #values: Map<string, InputValue>;
  readonly #shared: ReadonlySet<string>;

  constructor(side: number, values: Map<string, InputValue>, shared: ReadonlySet<string>) {
    this.side = side;
    this.#values = values;
    this.#shared = shared;
  }

  nameOf(id: string, side = this.side): string {
    return this.#shared.has(id) ? id : storedName(id, side);
  }

  readonly lookup: Lookup = (name) =>
    this.#values.get(
      name.startsWith(OPPONENT) ? this.nameOf(name.slice(OPPONENT.length), 1 - this.side) : this.nameOf(name),
    );

  set(id: string, value: InputValue): void {
    this.#values.set(this.nameOf(id), value);
  }

  apply({ effects = [], per, every = 1, most = Number.POSITIVE_INFINITY }: Modifier): TotalChange[] {
    const times = per === undefined ? 1 : Math.floor(numberOf(per, this.lookup) / every);
    if (times === 0) return [];
    const changes = new Map<string, TotalChange>();
    for (const [operation, total, operand] of effects) {
      const size = Math.min(most, times * numberOf(operand ?? Number.NaN, this.lookup));
      const amount = operation === "subtract" ? 0 - size : size;
      this.set(total, operation === "set" ? amount : numberOf(total, this.lookup) + amount);
      const earlier = changes.get(total);
      changes.set(total, {
        total,
        amount: (earlier?.amount ?? 0) + amount,
        isSet: earlier?.isSet ?? operation === "set",
      });
    }
    return [...changes.values()];
  }

  cap(total: string, max: number): TotalChange[] {
    const excess = numberOf(total, this.lookup) - max;
    return excess > 0 ? this.apply({ effects: [["subtract", total, excess]] }) : [];
  }
}
