import { breaksOff, endsSentence, type SourceLine, startsLower } from "#core/importer/line.ts";
import { isChapterLabel } from "./headings.ts";
import { listMarker } from "./list-markers.ts";
import { isSectionsFragment, leadingSections } from "./section-numbers.ts";

const PAGE_LABEL = /^(?:[-–—] ?\d{1,4} ?[-–—]|(?:strona|str\.|page|p\.) ?\d{1,4}(?: ?(?:z|of|\/) ?\d{1,4})?)$/i;
const BARE_NUMBER = /^\d{1,4}(?: ?\/ ?\d{1,4})?$/;
const PAGE_NUMBER = /(?<![\d.,])\d{1,4}(?![\d.,])/g;
const LONGEST_HEAD = 110;
/** In characters. Numbers closer together are a table's. */
const SHORTEST_PAGE = 250;

function keyOf({ text }: SourceLine): string {
  return text.replace(PAGE_NUMBER, "").replace(/\s+/g, " ").trim().toLowerCase();
}

function mayRun({ text, role }: SourceLine): boolean {
  if (text.length > LONGEST_HEAD || role || isSectionsFragment(text) || (startsLower(text) && !/\.\p{L}/u.test(text)))
    return false;
  return (
    !/[,;:]$/.test(text) &&
    !isChapterLabel(text) &&
    !leadingSections(text) &&
    (!listMarker(text) || text.startsWith("©"))
  );
}

function groupByKey(lines: SourceLine[]): SourceLine[][] {
  const groups = new Map<string, SourceLine[]>();
  for (const line of lines) {
    const group = groups.get(keyOf(line));
    if (group) group.push(line);
    else groups.set(keyOf(line), [line]);
  }
  return [...groups.values()];
}

/** Peels off lines that open or close page after page. */
function atPageEdges(lines: SourceLine[]): SourceLine[] {
  const found = new Set<SourceLine>();
  const pages = new Set(lines.map(({ page }) => page)).size;
  for (let round = 0; round < 3; round++) {
    const left = lines.filter((line) => !found.has(line));
    const atEdge = ({ page }: SourceLine, index: number): boolean =>
      left[index - 1]?.page !== page || left[index + 1]?.page !== page;
    const everywhere = new Map(
      groupByKey(left.filter(mayRun)).flatMap((group) => group.map((line) => [line, group.length])),
    );
    for (const group of groupByKey(left.filter((line, index) => atEdge(line, index) && mayRun(line)))) {
      const [first] = group as [SourceLine];
      const onPages = new Set(group.map(({ page }) => page)).size;
      const span = (group.at(-1)?.page ?? 0) - first.page + 1;
      const regular = onPages >= Math.min(3, pages) && onPages * 2 >= span;
      const keepsToEdges = BARE_NUMBER.test(first.text) || group.length * 2 >= (everywhere.get(first) ?? 0);
      const numbersPage =
        BARE_NUMBER.test(first.text) && group.every(({ text, page }) => Number.parseInt(text, 10) === page);
      const isSentence = endsSentence(first.text) && onPages < pages * 0.8;
      if (numbersPage || (regular && keepsToEdges && !isSentence)) for (const line of group) found.add(line);
    }
  }
  return [...found];
}

/** Where pages are not marked: numbers that count up a page apart, and lines that recur by them or inside sentences. */
function betweenPages(lines: SourceLine[]): SourceLine[] {
  const places = new Map<SourceLine, { index: number; offset: number }>();
  let offset = 0;
  lines.forEach((line, index) => {
    offset += line.text.length;
    places.set(line, { index, offset });
  });
  const beside = (line: SourceLine, step: number): SourceLine | undefined =>
    lines[(places.get(line)?.index ?? 0) + step];
  const apart = (first: SourceLine, second: SourceLine): number =>
    (places.get(second)?.offset ?? 0) - (places.get(first)?.offset ?? 0);
  const interrupts = (line: SourceLine): boolean =>
    [1, 2].some((step) => breaksOff(beside(line, -step)) && beside(line, 1 - step)?.gap !== 0) &&
    [1, 2].some((step) => startsLower(beside(line, step)?.text ?? "") && beside(line, step)?.gap !== 0);

  const chains = new Map<number, SourceLine[]>();
  for (const line of lines.filter(({ text, role }) => !role && BARE_NUMBER.test(text))) {
    const number = Number.parseInt(line.text, 10);
    const chain = chains.get(number - 1);
    const continues = chain && apart(chain.at(-1) as SourceLine, line) >= SHORTEST_PAGE;
    if (continues) chains.delete(number - 1);
    if (continues) chain.push(line);
    if (continues || (chains.get(number)?.length ?? 0) < 2) chains.set(number, continues ? chain : [line]);
  }
  const bare = lines.filter(({ text }) => BARE_NUMBER.test(text)).length;
  const counted = [...chains.values()].filter(({ length }) => length > 1 && length * 3 >= bare).flat();
  const numbers = new Set([...counted, ...lines.filter(({ text }) => PAGE_LABEL.test(text))]);

  const heads = groupByKey(
    lines.filter((line) => mayRun(line) && !endsSentence(line.text) && keyOf(line).length > 3),
  ).filter((group) => {
    if (
      group.length < 2 ||
      group.some((line, index) => index > 0 && apart(group[index - 1] as SourceLine, line) < SHORTEST_PAGE)
    )
      return false;
    const byNumber = group.filter((line) => [-1, 1].some((step) => numbers.has(beside(line, step) as SourceLine)));
    const named = group.every(({ text }) => /(?:strona|str\.|page) \d|\d ?[|•] | [|•] ?\d+$/i.test(text));
    return (
      named ||
      byNumber.length >= Math.max(2, group.length * 0.6) ||
      (group.length > 2 && group.some((line) => !line.full && interrupts(line)))
    );
  });
  return [...numbers, ...heads.flat()];
}

/** Finds the page numbers and running heads of copied text; printed pages lose theirs in layout. One that opens the document stays, as its title. */
export function findFurniture(lines: SourceLine[]): Set<SourceLine> {
  if (lines.some(({ box }) => box)) return new Set();
  const paged = lines[0]?.page !== lines.at(-1)?.page;
  const furniture = new Set([
    ...lines.filter(({ text }) => PAGE_LABEL.test(text)),
    ...(paged ? atPageEdges(lines) : betweenPages(lines)),
  ]);
  const [first] = lines;
  if (first && !first.text.match(PAGE_NUMBER) && !lines.some(({ role }) => role === "heading")) furniture.delete(first);
  return furniture;
}
