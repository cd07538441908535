/** Remembers what was worked out for each key, and starts afresh when it holds `most` of them. */
export class Memo<Value> {
  readonly #values = new Map<string, Value>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  get(key: string, workOut: () => Value): Value {
    if (!this.#values.has(key)) {
      if (this.#values.size >= this.#most) this.#values.clear();
      this.#values.set(key, workOut());
    }
    return this.#values.get(key) as Value;
  }
}
