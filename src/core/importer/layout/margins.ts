import { middleY } from "#core/importer/boxes.ts";
import { isChapterLabel } from "#core/importer/structure/headings.ts";
import { leadingSections } from "#core/importer/structure/section-numbers.ts";
import { groupBy } from "#core/text/group.ts";
import type { PlacedPage, PlacedWord, WordRow } from "./model.ts";
import { rowsOf, rowText, wordGapsOf } from "./rows.ts";

/** What a document repeats on its pages. */
export interface PageFurniture {
  words: Set<PlacedWord>;

  /** The text of the running heads and page numbers. */
  leftOut: string[];
  printedPages: Map<number, string>;
}

/** A row at the top or foot of a page, or text that runs up its side. */
interface EdgeRow {
  page: PlacedPage;
  row: WordRow;
  text: string;
  /** Names its height on the page and its type size, which a running head keeps while its words change. */
  slot: string;
  standsApart: boolean;
  /** The rows between it and the edge of the page. */
  furtherOut: WordRow[];
}

/** The share of a page's height, at its top and bottom, in which running heads stand. */
const MARGIN = 0.13;
const NUMBER = /(?<![\d.,])\d{1,4}(?![.,]?\d)/g;
const PAGE_LABEL =
  /^(?:[-–—] ?)?(?:(?:strona|str\.|page|p\.) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:z|of|\/) ?\d{1,4})?(?: ?[-–—])?$/i;

function edgeRows(page: PlacedPage, textSize: number): EdgeRow[] {
  const rows = rowsOf(page.words.filter(({ angle }) => !angle));
  const edge = (own: WordRow[]): EdgeRow[] =>
    own.slice(0, 3).flatMap((row, index) => {
      const text = rowText(row).text;
      const inner = own.slice(index + 1).find((other) => Math.abs(other.y - row.y) > textSize * 0.8);
      const reach = page.height * (PAGE_LABEL.test(text) ? 0.2 : MARGIN);
      if (Math.min(middleY(row), page.height - middleY(row)) > reach) return [];
      const space = inner ? Math.max(inner.top - row.bottom, row.top - inner.bottom) : Infinity;
      return [
        {
          page,
          row,
          text,
          slot: `${Math.round(row.y / 4)} ${Math.round(row.size)}`,
          standsApart: space > textSize * 0.7,
          furtherOut: own.slice(0, index).filter((other) => Math.abs(other.y - row.y) > textSize * 0.8),
        },
      ];
    });
  const sideways = rowsOf(page.words.filter(({ angle }) => angle)).map((row) => ({
    page,
    row,
    text: rowText(row).text,
    slot: `side ${Math.round(row.y / 4)}`,
    standsApart: false,
    furtherOut: [],
  }));
  return [...new Set([...edge(rows), ...edge(rows.toReversed()), ...sideways])];
}

/** The rows that carry their page's number, known by its steady distance from the page's place in the file. */
function numberedRows(rows: EdgeRow[], pageCount: number): Map<EdgeRow, string> {
  const numbers = rows
    .filter(({ text, standsApart }) => standsApart && !(isChapterLabel(text) && text.match(NUMBER)?.length === 1))
    .flatMap((edge) => (edge.text.match(NUMBER) ?? []).map((number) => ({ edge, number })));
  const steady = [
    ...groupBy(
      numbers,
      ({ edge, number }) => `${Number(number) - edge.page.number} ${Math.round(edge.row.y / 30)}`,
    ).values(),
  ].filter((group) => new Set(group.map(({ edge }) => edge.page)).size >= Math.min(3, Math.max(2, pageCount)));
  return new Map(
    steady
      .sort((first, second) => first.length - second.length)
      .flat()
      .map(({ edge, number }) => [edge, number]),
  );
}

function runningRows(rows: EdgeRow[], pageCount: number, textSize: number): Set<EdgeRow> {
  const pagesOf = (group: EdgeRow[]): number => new Set(group.map(({ page }) => page)).size;
  // A table that runs on repeats its head, which is no running head.
  const isTableRow = ({ words, size }: WordRow): boolean =>
    wordGapsOf(words).filter((gap) => gap > size * 1.5).length > 3;
  const candidates = rows.filter(({ text, row }) => text.length < 160 && !leadingSections(text) && !isTableRow(row));
  const recurring = [
    ...groupBy(
      candidates,
      ({ text, slot }) => `${slot} ${isChapterLabel(text) ? text : text.replace(NUMBER, "").trim()}`,
    ).values(),
  ].filter((group) => {
    const isLarge = (group[0]?.row.size ?? 0) > textSize * 1.35;
    const isApart = group.filter(({ standsApart }) => standsApart).length * 2 > group.length;
    return pagesOf(group) >= (isApart && !isLarge ? 2 : Math.max(3, pageCount * 0.4));
  });
  const running = new Set(recurring.flat());
  // A head that names its chapter may stand on one page only, but it stands where the others do.
  return new Set(
    [...groupBy(candidates, ({ slot }) => slot).values()].flatMap((group) => {
      const known = group.filter((edge) => running.has(edge));
      if (known.length >= group.length * 0.5 && known.length > 2)
        return group.filter((edge) => running.has(edge) || edge.standsApart);
      return known.length >= pageCount * 0.2 ? known : [];
    }),
  );
}

/** Finds running heads and page numbers. */
export function findPageFurniture(pages: PlacedPage[], textSize: number): PageFurniture {
  const rows = pages.flatMap((page) => edgeRows(page, textSize));
  const numbered = numberedRows(rows, pages.length);
  const running = runningRows(rows, pages.length, textSize);
  const likely = rows.filter(
    (edge) =>
      running.has(edge) ||
      (numbered.has(edge) && edge.row.size < textSize * 2) ||
      (edge.standsApart && PAGE_LABEL.test(edge.text)),
  );
  // What recurs under a heading is the page's own text, such as the head of a table that every chapter has.
  const likelyRows = new Set(likely.map(({ row }) => row));
  const found = likely.filter((edge) => numbered.has(edge) || edge.furtherOut.every((row) => likelyRows.has(row)));
  return {
    words: new Set(found.flatMap(({ row }) => row.words)),

    leftOut: found.map(({ text }) => text),
    printedPages: new Map([...numbered].map(([{ page }, number]) => [page.number, number])),
  };
}
