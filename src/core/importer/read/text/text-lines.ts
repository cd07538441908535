import { endsSentence, type SourceLine, startsLower, tidy } from "#core/importer/line.ts";
import { PICTURE_MARK } from "#core/importer/picture-marks.ts";
import { styled } from "#core/importer/styled.ts";
import { unfoldColumns } from "./side-by-side.ts";
import { liftMarginNumbers, markColumns, unquoteCells } from "./text-columns.ts";

/** No one wraps text wider than this, so a longer line is a whole paragraph or page. */
export const WIDEST_WRAP = 170;
const NARROWEST_WRAP = 32;
const NEIGHBOURS = 4;

/** A line is full when the next one's first word would not have fitted, to judge by the lines around it. */
function markFull(lines: SourceLine[]): void {
  const prose = lines.filter(({ role }) => !role).map(({ text }) => text.length);
  const usual = prose.toSorted((first, second) => first - second)[Math.floor(prose.length * 0.9)] ?? 0;
  const wraps = lines.filter(
    ({ text }, index) => text.length <= WIDEST_WRAP && !endsSentence(text) && startsLower(lines[index + 1]?.text ?? ""),
  );
  // A word processor saves each paragraph as one line.
  if (wraps.length <= prose.filter((length) => length > WIDEST_WRAP).length) return;
  let block = 0;
  const blocks = lines.map(({ gap }) => (gap > 0 ? ++block : block));
  lines.forEach((line, index) => {
    const from = Math.max(0, index - NEIGHBOURS);
    const near = lines.slice(from, index + NEIGHBOURS + 1);
    // The measure may change at an empty line, as where a page goes from one column to two.
    const own = near.filter((_, place) => blocks[from + place] === blocks[index]);
    const around = own.length > 3 ? own : near;
    const widest = Math.max(...around.map(({ text, role }) => (role ? 0 : text.length)));
    const width = Math.max(NARROWEST_WRAP, usual * 0.45, Math.min(widest, usual * 1.1));
    const nextWord = /^\S{0,20}/.exec(lines[index + 1]?.text ?? "")?.[0] ?? "";
    line.full = line.text.length <= WIDEST_WRAP && line.text.length + nextWord.length >= width * 0.85;
  });
}

export function textLines(source: string): SourceLine[] {
  const lines: SourceLine[] = [];
  let page = 1;
  let gap = 0;
  markColumns(liftMarginNumbers(unfoldColumns(unquoteCells(source.replace(PICTURE_MARK, ""))).split("\n"))).forEach(
    (raw, index) => {
      raw.split("\f").forEach((part, breaks) => {
        if (breaks > 0) page++;
        const value = part.includes("\t") ? styled(part.split("\t").map(tidyText).join("\t")) : tidy(styled(part));
        const above = lines.at(-1);
        if (/^[-=_*+|:\s]{4,}$/.test(value.text)) {
          const underlines = above && gap === 0 && !above.role && Math.abs(above.text.length - value.text.length) < 4;
          if (underlines) Object.assign(above, { role: "heading", depth: value.text.startsWith("=") ? 1 : 2 });
          if (above?.role !== "row") gap++;
        } else if (value.text.trim() === "") gap++;
        else {
          const role = value.text.includes("\t") ? "row" : undefined;
          lines.push({ ...value, number: index + 1, page, gap: lines.length === 0 ? 1 : gap, full: false, role });
          gap = 0;
        }
      });
    },
  );
  markFull(lines);
  return lines;
}

function tidyText(text: string): string {
  return tidy(styled(text)).text;
}
