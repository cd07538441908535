import { groupLines } from "#core/importer/line.ts";
import { join, slice, styled, trim } from "#core/importer/styled.ts";
import type { PlacedLine } from "./model.ts";

const LEADER = /(?: ?[.·_]){4,} ?|(?: ?…){2,}\.* ?/;

/** In characters. */
const LONGEST_PRICE = 40;

/** Makes a table of lines in which dots lead from a thing to its price. A contents page, which leads to bare numbers, stays. */
export function withPriceLists(lines: PlacedLine[]): PlacedLine[] {
  const leaderIn = ({ text, role }: PlacedLine): RegExpExecArray | undefined => {
    const found = role ? null : LEADER.exec(text);
    return found && found.index > 0 && found.index + found[0].length < text.length ? found : undefined;
  };
  return groupLines(lines, (line, [first]) => !!leaderIn(line) && !!leaderIn(first as PlacedLine)).flatMap((group) => {
    const rows = group.flatMap((line) => {
      const leader = leaderIn(line);
      return leader
        ? [{ line, cells: [trim(slice(line, 0, leader.index)), trim(slice(line, leader.index + leader[0].length))] }]
        : [];
    });
    // Dots in a sentence are an ellipsis.
    if (
      !rows.some(
        ({ cells: [, price] }) =>
          (rows.length > 1 || /\d/.test(price?.text ?? "")) && (price?.text.length ?? 0) < LONGEST_PRICE,
      )
    )
      return group;
    const pages = rows.map(({ cells }) => Number(cells[1]?.text));
    if (pages.every((page, index) => page >= (pages[index - 1] ?? 1)))
      return group.map((line) => ({ ...line, gap: 1, full: false }));
    const asRow = (line: PlacedLine): PlacedLine => ({ ...line, role: "row", gap: 0, full: false });
    return [
      { ...asRow(group[0] as PlacedLine), ...styled("\t"), gap: 1 },
      ...rows.map(({ line, cells }) => ({ ...asRow(line), ...join(cells, "\t") })),
    ];
  });
}
