// Made on first use: it loads collation data, which most pages never need.
let collator: Intl.Collator | undefined;

/** Book order: 1.9 comes before 1.10, and 12.11 before 12.11a. */
export function compareSections(first: string, second: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(first, second);
}
