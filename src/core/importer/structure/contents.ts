import { endsSentence, groupLines, type SourceLine, startsLower } from "#core/importer/line.ts";
import { concat, join, replace, styled } from "#core/importer/styled.ts";
import { groupBy } from "#core/text/group.ts";
import { headingKey } from "./headings.ts";
import { isSectionsOnly } from "./section-numbers.ts";

export const CONTENTS_TITLE = /^(?:spis treści|spis tresci|(?:table of )?contents?|index|indeks|skorowidz):?$/i;
const LEADER = /(?: ?[.·…_]){3,}\s?(?=\d{1,4}$)/g;
/** So many lines of a contents page in a row may be no entries, being wrapped, parts' names or misread. */
const LONGEST_LAPSE = 4;
const FEWEST_LISTED = 3;
const LEAST_OPENING = 0.7;

const hasLeader = (line: SourceLine | undefined): boolean =>
  !!line && line.text.length < 250 && line.text.search(LEADER) > 0;
const hasPage = ({ text }: SourceLine): boolean => text.length < 250 && /\p{L}.*[\s.…]\d{1,4}$/u.test(text);
const entryKey = ({ text }: SourceLine): string => headingKey(text.slice(0, 250).replace(/[\s.…]\d{1,4}$/, ""));

/** The entries below a contents heading end in their pages, or are printed again further on as headings. */
function entriesBelow(lines: SourceLine[], start: number, lastPlaces: () => Map<string, number>): SourceLine[] {
  const seen = new Set<string>();
  let end = start;
  for (let at = start + 1; at < lines.length && at - end <= LONGEST_LAPSE; at++) {
    const line = lines[at] as SourceLine;
    const key = entryKey(line);
    const isReached = seen.has(key) && !hasLeader(line) && (line.role === "heading" || lastPlaces().get(key) === at);
    const isProse =
      line.full && !hasPage(line) && (endsSentence(line.text) || lines[at + 1]?.full) && line.text.length > 60;
    if (isReached || isProse || (endsSentence(line.text) && !line.text.endsWith("?"))) break;
    const isListed =
      hasPage(line) ||
      (line.role === "row" && line.page === lines[start]?.page) ||
      (line.role !== "heading" && (lastPlaces().get(key) ?? 0) > at);
    if (isListed && (line.role !== "heading" || hasLeader(line) || !line.box || line.page === lines[end]?.page))
      end = at;
    if (key) seen.add(key);
  }
  return lines.slice(start + 1, end + 1);
}

function asItem(line: SourceLine): SourceLine {
  const entry = replace(
    replace(line, LEADER, () => " … "),
    /\t+(?:\d+$)?/g,
    (tabs) => tabs.replace(/\t+/, /\d/.test(tabs) ? " … " : " "),
  );
  return { ...line, ...concat([styled("• "), entry]), role: "item", depth: 0, aside: undefined };
}

/** The lines that the contents name, where nothing else has shown them to be headings and only one line can be meant. */
function listedHeadings(lines: SourceLine[], entries: Set<SourceLine>): Map<SourceLine, number | undefined> {
  const listed = new Set([...entries].map(entryKey));
  const standing = lines.filter(
    (line) => !entries.has(line) && (line.role === "heading" || (!line.role && line.gap > 0 && !line.full)),
  );
  const found = [...groupBy(standing, ({ text }) => headingKey(text.slice(0, 250)))].flatMap(([key, own]) =>
    key && listed.has(key) && own.length === 1 && !endsSentence(own[0]?.text ?? "") ? own : [],
  );
  if (found.length < FEWEST_LISTED) return new Map();
  const depths = found.flatMap(({ depth }) => depth ?? []).sort((first, second) => first - second);
  const isTypeset = depths.length * 2 > found.length;
  const depth = isTypeset ? depths[depths.length >> 1] : found[0]?.box && 0.75;
  return new Map(found.filter(({ role }) => !role).map((line) => [line, depth]));
}

/**
 * Where the listed chapters each open a page, a listed page that opens without one has its heading in a picture. Gives
 * those headings by the lines that they stand above.
 */
function drawnHeadings(
  lines: SourceLine[],
  entries: Set<SourceLine>,
  printedPages: ReadonlyMap<number, string>,
): Map<SourceLine, SourceLine> {
  const pageOf = new Map([...printedPages].map(([page, printed]) => [printed, page]));
  const pages = groupBy(lines, ({ page }) => page);
  const listed = [...entries].flatMap((entry) => {
    const [, title, printed = ""] = /^(.+?)[\s.…]+(\d{1,4})$/.exec(entry.text.slice(0, 250)) ?? [];
    const onPage = pages.get(pageOf.get(printed) ?? 0);
    const opening = onPage?.find(({ role }) => role !== "picture");
    const isPrinted = opening?.role === "heading" && headingKey(opening.text) === entryKey(entry);
    return title && onPage ? [{ title, onPage, depth: isPrinted ? opening.depth : undefined }] : [];
  });
  const depths = listed.flatMap(({ depth }) => depth ?? []).sort((first, second) => first - second);
  const depth = depths[depths.length >> 1] ?? 0;
  if (depths.length < Math.max(FEWEST_LISTED, listed.length * LEAST_OPENING)) return new Map();
  return new Map(
    listed.flatMap(({ title, onPage, depth: own }): [SourceLine, SourceLine][] => {
      const [first] = onPage as [SourceLine];
      const isHeaded = onPage.some((line) => line.role === "heading" && (line === first || (line.depth ?? 0) <= depth));
      if (own || isHeaded || startsLower(first.text)) return [];
      return [
        [
          first,
          { ...styled(title), number: first.number, page: first.page, gap: 1, full: false, role: "heading", depth },
        ],
      ];
    }),
  );
}

/** Makes a contents page a list, so that its entries start no rules, and makes headings of what it lists. */
export function markContents(source: SourceLine[], printedPages: ReadonlyMap<number, string>): SourceLine[] {
  const isNumbered = (line: SourceLine, group: SourceLine[]): boolean =>
    group.length === 1 && hasLeader(line) && isSectionsOnly(group[0]?.text ?? "");
  const lines = groupLines(source, isNumbered).map((group) =>
    group.length === 1 ? (group[0] as SourceLine) : { ...(group[0] as SourceLine), ...join(group, " ") },
  );
  let places: Map<string, number> | undefined;
  const lastPlaces = (): Map<string, number> => {
    places ??= new Map(lines.map((line, index) => [entryKey(line), index]));
    places.delete("");
    return places;
  };
  const entries = new Set<SourceLine>();
  const titles = new Set<SourceLine>();
  lines.forEach((line, index) => {
    if (hasLeader(line) && (hasLeader(lines[index - 1]) || hasLeader(lines[index + 1]))) entries.add(line);
    if (entries.has(line) || !CONTENTS_TITLE.test(line.text)) return;
    const below = entriesBelow(lines, index, lastPlaces);
    if (below.length > 0) titles.add(line);
    for (const entry of below) if (entry.role !== "picture" && entry.text.trim()) entries.add(entry);
  });
  if (entries.size === 0) return lines;
  const headings = listedHeadings(lines, entries);
  const drawn = drawnHeadings(lines, entries, printedPages);
  return lines.flatMap((line): SourceLine[] => {
    if (entries.has(line)) return [asItem(line)];
    const isHeading = titles.has(line) || headings.has(line);
    const own: SourceLine = isHeading ? { ...line, role: "heading", depth: line.depth ?? headings.get(line) } : line;
    return [drawn.get(line) ?? [], own].flat();
  });
}
