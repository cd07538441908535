const sectionCollator = new Intl.Collator("en", { numeric: true });

/** Book order: 1.9 comes before 1.10, and 12.11 before 12.11a. */
export function compareSections(first: string, second: string): number {
  return sectionCollator.compare(first, second);
}
