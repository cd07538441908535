import { listMarker } from "#core/importer/structure/list-markers.ts";
import { leadingSections } from "#core/importer/structure/section-numbers.ts";

const WIDEST_TABLE = 240;
/** Word saves the bullets of its second and third level as the letters that draw them in its symbol fonts. */
const WORD_BULLET = /^[ \t]*([o§Øü])\t(?=[^\t\d][^\t]*$)/;
const QUOTED_CELL = /(?<=^|\t)"((?:[^"]|""){1,4000})"(?=\t|$)/gm;

/** A spreadsheet puts a cell in quotation marks if it holds one, a line break or a separator, and doubles its own marks. */
export function unquoteCells(text: string): string {
  const quotesAll = /^"[^"\t\n]*"(?:\t"[^"\t\n]*")+$/m.test(text);
  return text.replace(QUOTED_CELL, (quoted, cell: string, at: number) => {
    const isInRow = text[at - 1] === "\t" || text[at + quoted.length] === "\t";
    const isIndented = /(?:^|\n)\t*$/.test(text.slice(Math.max(0, at - 8), at)) && text[at + quoted.length] !== "\t";
    return isInRow && !isIndented && (quotesAll || /["\n\t,;]/.test(cell))
      ? cell.replaceAll('""', '"').replace(/\s+/g, " ")
      : quoted;
  });
}

/**
 * In a table laid out with spaces, a number in the margin may stand level with any line of its text.
 * Moves it to the first.
 */
export function liftMarginNumbers(source: string[]): string[] {
  const lines = [...source];
  lines.forEach((line, index) => {
    const margin = /^ {0,8}\S{1,12} {2,20}(?=\S)/.exec(line)?.[0];
    if (!margin || !leadingSections(margin.trim())) return;
    const blank = " ".repeat(margin.length);
    let first = index;
    while (lines[first - 1]?.startsWith(blank) && lines[first - 1]?.[margin.length]?.trim()) first--;
    if (first === index || lines[first - 1]?.trim()) return;
    lines[index] = blank + line.slice(margin.length);
    lines[first] = margin + lines[first]?.slice(margin.length);
  });
  return lines;
}

/** Cuts lines where all of them have two spaces in the same place, which justified prose does not keep up. */
function alignedCells(lines: string[]): string[][] | undefined {
  const width = Math.max(...lines.map(({ length }) => length));
  const inked = Array.from({ length: width }, (_, at) => (lines.some((line) => line[at]?.trim()) ? "x" : " "));
  const columns = [...inked.join("").matchAll(/x+(?: x+)*/g)];
  const rows = lines.map((line) => columns.map(({ 0: ink, index }) => line.slice(index, index + ink.length).trim()));
  const justified = rows.flat().filter((cell) => cell.includes("  ")).length > rows.length / 2;
  const sure = lines.length > 2 || lines.every((line) => /\S {3,}\S/.test(line));
  return columns.length > 1 && sure && !justified ? rows : undefined;
}

function tabbedCells(line: string): string[] | undefined {
  const trimmed = line.trim();
  if (trimmed.startsWith("|") || trimmed.includes(" | ")) return trimmed.replace(/^\||\|$/g, "").split("|");
  return trimmed.includes("\t") ? line.split("\t") : undefined;
}

function* stretches(lines: string[], belongs: (line: string) => boolean): Generator<[number, string[]]> {
  for (let start = 0; start < lines.length; start++) {
    let end = start;
    while (end < lines.length && end - start < 2000 && belongs(lines[end] ?? "")) end++;
    if (end - start > 1) yield [start, lines.slice(start, end)];
    start = Math.max(start, end - 1);
  }
}

/** Rewrites tables made with tabs, bars or spaces to one tab between cells, and leaves no other tab. */
export function markColumns(typed: string[]): string[] {
  const source = typed.map((line, index) => {
    // A spreadsheet's empty row parts groups of figures as a ruled line would.
    const isEmptyRow =
      /^\t+$/.test(line) && /\S\t/.test(typed[index - 1] ?? "") && /\t[-+"]?\d/.test(typed[index + 1] ?? "");
    return isEmptyRow ? "--------" : line.replace(WORD_BULLET, (_, sign) => (sign === "o" ? "◦\t" : "▪\t"));
  });
  const lines = source.map((line) => line.replaceAll("\t", " "));
  const put = (start: number, rows: string[][] | undefined): void => {
    const filled = rows?.map((cells) => cells.filter((cell) => cell.trim() !== "")) ?? [];
    const isItem = ([first, , third]: string[]): boolean => !third && !!listMarker(`${first?.trim()} X`);
    const isNumbered = ([first = "", , third]: string[]): boolean => !third && !!leadingSections(first.trim());
    if (filled.some(isItem) && filled.every((cells) => isItem(cells) || isNumbered(cells))) return;
    rows?.forEach((cells, index) => {
      lines[start + index] = cells.join("\t");
    });
  };
  const spaced = (line: string): boolean => line.length < WIDEST_TABLE && /\S {2,}\S|^[-= ]{8,}$/.test(line);
  for (const [start, stretch] of stretches(source, (line) => spaced(line) && !tabbedCells(line))) {
    const isRule = (line: string): boolean => /^[-= ]+$/.test(line);
    put(
      start,
      alignedCells(stretch.map((line) => (isRule(line) ? "" : line)))?.map((cells, index) =>
        isRule(stretch[index] ?? "") ? ["----"] : cells,
      ),
    );
  }
  for (const [start, stretch] of stretches(source, (line) => !!tabbedCells(line) || /^[-+|:= ]{8,}$/.test(line))) {
    const endsEmpty = stretch.every((line) => line.endsWith("\t"));
    const rows = stretch.map((line) => tabbedCells(endsEmpty ? line.slice(0, -1) : line) ?? [line]);
    const even = rows.every(({ length }) => length === 1 || length === rows[0]?.length);
    // Tabs typed to line columns up come in any number; those from a spreadsheet stand for empty cells.
    put(start, even ? rows : rows.map((cells) => cells.filter((cell) => cell !== "")));
  }
  return lines;
}
