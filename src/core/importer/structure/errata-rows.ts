import { groupLines, type SourceLine, wordCount } from "#core/importer/line.ts";
import { ADDED, join, REMOVED, restyle, type Styled, split } from "#core/importer/styled.ts";
import { isSectionsOnly } from "./section-numbers.ts";

/** Column heads for the old and the new wording. "Jest" is the old one where "powinno być" stands beside it. */
const WORDINGS = [
  [
    /^(?:było|star[aey]|poprzedni|dotychczas|was|old|before|previous|original)/i,
    /^(?:jest|now[aey]|teraz|now|new|after|current|revised)/i,
  ],
  [/^(?:jest|było|reads|printed|as printed|for$)/i, /^(?:powinno|ma być|should|read$)/i],
] as const;

/** The columns of the old and of the new wording, in a table that has both. */
export function wordingColumns(heads: string[]): number[] | undefined {
  const columnOf = (pattern: RegExp): number => heads.findIndex((head) => pattern.test(head));
  return WORDINGS.map((pair) => pair.map(columnOf)).find((pair) => !pair.includes(-1));
}

/** A row's cells as paragraphs: the rule first, and the others under their column's head. */
function paragraphsOf(cells: Styled[], heads: Styled[]): Styled[] {
  const wordings = wordingColumns(heads.map(({ text }) => text));
  const lengths = cells.map(({ text }) => text.length);
  const main = wordings ?? [lengths.indexOf(Math.max(...lengths))];
  const marks = wordings ? [REMOVED, ADDED] : [0];
  const rule = main.flatMap((column, place) => {
    const cell = cells[column];
    return cell && /[\p{L}\d]/u.test(cell.text) ? [restyle(cell, (style) => style | (marks[place] ?? 0))] : [];
  });
  const others = cells.flatMap((cell, column) => {
    const head = heads[column];
    if (main.includes(column) || cell.text === "") return [];
    return [head?.text ? join([head, cell], ": ") : cell];
  });
  return [join(rule, " "), ...others].filter(({ text }) => text !== "");
}

/** A table with a column of section numbers and cells of prose is a list of rules, not a table. */
export function unfoldErrataRows(lines: SourceLine[]): SourceLine[] {
  return groupLines(lines, (line, [first]) => line.role === "row" && first?.role === "row" && line.gap === 0).flatMap(
    (rows) => {
      if (rows[0]?.role !== "row") return rows;
      const table = rows.map((row) => split(row, "\t"));
      const [head = []] = table;
      const numbered = (column: number): number =>
        table.filter((cells) => isSectionsOnly(cells[column]?.text ?? "")).length;
      const column = head.slice(0, 6).findIndex((_, index) => numbered(index) >= Math.max(1, (rows.length - 1) * 0.6));
      const wordy =
        table.filter((cells) => cells.some(({ text }) => wordCount(text) > 3)).length >= (rows.length - 1) / 2;
      const titled = column === 0 && table.every(([, title, more]) => !more && /^\p{Lu}/u.test(title?.text ?? ""));
      if (column < 0 || !(wordy || titled)) return rows;

      const isHeaded = !isSectionsOnly(head[column]?.text ?? "") && head.every(({ text }) => wordCount(text) < 5);
      const heads = isHeaded ? head.toSpliced(column, 1) : [];
      return table.flatMap((cells, index): SourceLine[] => {
        const row = { ...(rows[index] as SourceLine), role: undefined, full: false, gap: 1 };
        if (isHeaded && index === 0) return [{ ...row, ...join(cells, " · "), role: "column-heads" }];
        const number = cells[column];
        const hasNumber = !!number && isSectionsOnly(number.text);
        const texts = hasNumber ? paragraphsOf(cells.toSpliced(column, 1), heads) : cells.filter(({ text }) => text);
        const role = heads.length > 1 ? "paragraph" : undefined;
        return [
          ...(hasNumber ? [{ ...row, ...number }] : []),
          ...texts.map((text): SourceLine => ({ ...row, ...text, gap: 0, role })),
        ];
      });
    },
  );
}
