/** In characters. */
const NARROWEST_COLUMN = 24;
const WIDEST_PAGE = 240;
const FEWEST_LINES = 5;

const isClear = (line: string, at: number): boolean =>
  line.length < WIDEST_PAGE && !line.includes("\f") && line.slice(at - 2, at).trim() === "";

/** Wrapped prose has long lines, many of which begin in mid-sentence. A table's cells do not. */
function isProse(column: string[]): boolean {
  const lines = column.map((line) => line.trim()).filter(Boolean);
  const wrapped = lines.filter(
    (line, index) => /^\p{Ll}/u.test(line) && (lines[index - 1]?.length ?? 0) >= NARROWEST_COLUMN,
  );
  return lines.length >= FEWEST_LINES && wrapped.length >= lines.length / 3;
}

/** Reads columns of prose that were laid out with spaces one after the other. */
export function unfoldColumns(source: string): string {
  const lines = source.split("\n");
  const result: string[] = [];
  let searched = 0;
  let copied = 0;
  lines.forEach((line, index) => {
    const gutter =
      index < searched || line.length >= WIDEST_PAGE ? null : /(?<=\S) {3,}(?=\S)/.exec(line.slice(NARROWEST_COLUMN));
    if (!gutter) return;
    const at = NARROWEST_COLUMN + gutter.index + gutter[0].length;
    let [start, end] = [index, index];
    while (start > searched && isClear(lines[start - 1] ?? "", at)) start--;
    while (end < lines.length && isClear(lines[end] ?? "", at)) end++;
    searched = end;
    // Short lines above and below the columns belong to neither.
    const hasRight = (place: number): boolean => (lines[place]?.trimEnd().length ?? 0) > at;
    while (start < index && !hasRight(start)) start++;
    while (end > index && !hasRight(end - 1)) end--;
    while (end < searched && lines[end]?.trim()) end++;
    const band = lines.slice(start, end);
    const [left, right] = [band.map((each) => each.slice(0, at)), band.map((each) => each.slice(at))];
    if (!isProse(left) || !isProse(right)) return;
    const columns = [left.join("\n"), unfoldColumns(right.join("\n"))].map((column) => column.trimEnd());
    result.push(lines.slice(copied, start).concat(columns).join("\n"));
    copied = end;
  });
  return result.concat(lines.slice(copied)).join("\n");
}
