import { groupLines, type SourceLine, wordCount } from "#core/importer/line.ts";
import { join, slice, split, styled } from "#core/importer/styled.ts";

const FIGURE = /^(?:[-+–−]?\d[\d,./–-]*[+%"”$]?|[-–—]|\d?[kd]\d+)$/;

/** How many figures close a line that is a label and figures. */
function figuresIn({ text, role }: SourceLine): number {
  if (role || text.length > 120) return 0;
  const words = text.split(" ");
  const label = words.findLastIndex((word) => !FIGURE.test(word)) + 1;
  return label > 0 && label < 7 && /^\p{Lu}/u.test(text) ? words.length - label : 0;
}

function asRow(line: SourceLine, figures: number, gap: number): SourceLine {
  const cells = split(line, " ").slice(-figures);
  const label = line.text.length - join(cells, " ").text.length - 1;
  return { ...line, ...join([label > 0 ? slice(line, 0, label) : styled(""), ...cells], "\t"), role: "row", gap };
}

/** Recovers a table whose cells were parted by single spaces: line after line of a label and as many figures. */
export function markFigureRows(lines: SourceLine[]): SourceLine[] {
  const result: SourceLine[] = [];
  for (const group of groupLines(
    lines,
    (line, [first]) => figuresIn(line) > 1 && figuresIn(line) === figuresIn(first as SourceLine),
  )) {
    const figures = group.length > 1 ? figuresIn(group[0] as SourceLine) : 0;
    const above = result.at(-1);
    if (
      figures > 0 &&
      above &&
      !above.role &&
      /^\p{Lu}[^.:]*$/u.test(above.text) &&
      [0, 1].includes(wordCount(above.text) - figures)
    ) {
      result[result.length - 1] = asRow(above, figures, 1);
    } else if (figures > 0)
      result.push({ ...(group[0] as SourceLine), ...styled("\t".repeat(figures)), role: "row", gap: 1 });
    for (const line of group) result.push(figures > 0 ? asRow(line, figures, 0) : line);
  }
  return result;
}
