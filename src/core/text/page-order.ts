const NAME_ORDER = new Intl.Collator("en", { numeric: true });

/** Photos by their names, with 2 before 10. Extensions take no part, or `page.jpg` would follow `page (2).jpg`. */
export function inPageOrder<Each extends { name: string }>(files: Each[]): Each[] {
  const stem = ({ name }: Each): string => name.replace(/\.\w+$/, "");
  return files.toSorted((a, b) => NAME_ORDER.compare(stem(a), stem(b)));
}
