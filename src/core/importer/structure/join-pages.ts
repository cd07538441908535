import type { SourceLine } from "#core/importer/line.ts";
import { findFurniture } from "./furniture.ts";

const FIGURE_CELL = /\t[-+]?\d/;

const cellCount = ({ text }: SourceLine): number => text.split("\t").length;

/** Makes one text of the pages, leaving out what each of them repeats. */
export function joinPages(lines: SourceLine[]): { lines: SourceLine[]; leftOut: string[] } {
  const furniture = findFurniture(lines);
  const kept: SourceLine[] = [];
  let tableStart = 0;
  let repeated = 0;
  lines.forEach((line, index) => {
    if (furniture.has(line)) return;
    const above = kept.at(-1);
    // A table that runs on to the next page is one table, whether or not it repeats its head there.
    const isAlike = line.role === "row" && above?.role === "row" && cellCount(above) === cellCount(line);
    // So is a typed one with an empty row in it, after which its figures go on.
    const resumes = !line.box && FIGURE_CELL.test(line.text) && !FIGURE_CELL.test(kept[tableStart]?.text ?? "");
    const runsOn = isAlike && (above.page < line.page || (resumes && line.gap > 0));
    if (line.role === "row" && line.gap > 0 && !runsOn) tableStart = kept.length;
    repeated = runsOn && line.text === kept[tableStart + repeated]?.text ? repeated + 1 : 0;
    if (repeated > 0) furniture.add(line);
    else
      kept.push(
        runsOn ? { ...line, gap: 0 } : furniture.has(lines[index - 1] as SourceLine) ? { ...line, gap: 1 } : line,
      );
  });
  return { lines: kept, leftOut: lines.filter((line) => furniture.has(line)).map(({ text }) => text) };
}
