import { type SourceLine, wordCount } from "#core/importer/line.ts";
import { WIDEST_WRAP } from "#core/importer/read/text/text-lines.ts";
import { slice, trim } from "#core/importer/styled.ts";
import { DOTTED, leadingSections, OTHER_NUMBER_WORD, REFERENCE_WORD } from "./section-numbers.ts";

const CAPITALS = String.raw`\p{Lu}{3,30}(?:,? \p{Lu}{1,30}(?!:)){0,9}`;
const SENTENCE_START = String.raw`\p{Lu}(?:\p{Ll}| \p{Ll})`;
/** Where a line break must have been: before a section, a heading in capitals, a bullet or a question's label. */
const LOST_BREAK = new RegExp(
  [
    String.raw`(?<=[.!?:)”"\p{Lu}] )(?<!\d\. )\[?${DOTTED}[.\]]? (?=\p{Lu}|(?:oraz|i|and) \d)`,
    String.raw`(?<= )\[?${DOTTED}[.\]]? (?=\p{Lu}{4})`,
    String.raw`(?<=[.!?] )(?:\d{1,2}|[IVX]{1,4})\. (?=\p{Lu}{3}|[^.]{3,40} \d{1,2}\.1 )`,
    String.raw`(?<=[.!?] )(?<!\d\. )(?=\p{Lu}{4})${CAPITALS} (?=${SENTENCE_START}|\d+\.\d|[PQ]: )`,
    "(?<= )[•●▪■]",
    String.raw`(?<=(?:[.!?]|\p{Lu}{3}) )(?:[PQOA]|Pytanie|Odpowiedź|Question|Answer): `,
  ].join("|"),
  "gu",
);
const RUN_IN_HEADING = new RegExp(
  String.raw`^(?:[\d[IVX]\S{0,11} )?(?:\p{Lu}{1,2} )?${CAPITALS} (?=${SENTENCE_START})`,
  "u",
);
const RUN_IN_TITLE = new RegExp(
  String.raw`^\[?${DOTTED}[.\]]? \p{Lu}\p{Ll}{2,30}(?: \p{Ll}{1,30}){0,5} (?=${SENTENCE_START})`,
  "u",
);
const PAGE_LENGTH = 400;

function cut(line: SourceLine, places: number[]): SourceLine[] {
  return [0, ...places]
    .map((from, index) => ({ ...line, ...trim(slice(line, from, places[index])), gap: index === 0 ? line.gap : 1 }))
    .filter(({ text }) => text !== "");
}

/** The length of the words that open (or close) most pages alike, numbers aside. */
function sharedEdges(pages: string[][]): number[] {
  const keys = (words: string[]): string[] =>
    words.slice(0, 12).map((_, index) =>
      words
        .slice(0, index + 1)
        .join(" ")
        .replace(/(?<![\d.])\d+(?![\d.])/g, "#"),
    );
  const counts = new Map<string, number>();
  for (const key of pages.flatMap(keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return pages.map((words) => {
    const key = keys(words).findLast((edge) => (counts.get(edge) ?? 0) >= Math.max(2, pages.length * 0.6)) ?? "";
    return key.includes("#") || wordCount(key) > 2 ? words.slice(0, wordCount(key)).join(" ").length : 0;
  });
}

/** Where each line is a page, gives its running head and foot lines of their own. */
function openPages(lines: SourceLine[]): SourceLine[] {
  const long = lines.filter(({ text }) => text.length > PAGE_LENGTH);
  if (lines.length < 2 || long.length < lines.length * 0.6) return lines;
  const heads = sharedEdges(lines.map(({ text }) => text.slice(0, 150).split(" ")));
  const feet = sharedEdges(lines.map(({ text }) => text.slice(-150).split(" ").reverse()));
  if (![...heads, ...feet].some(Boolean)) return lines;
  return lines.flatMap((line, index) => {
    const head = heads[index] ?? 0;
    return cut({ ...line, page: index + 1 }, [head, Math.max(head, line.text.length - (feet[index] ?? 0))]);
  });
}

/** Restores the breaks of text that came with a whole page on one line. */
export function breakLongLines(lines: SourceLine[]): SourceLine[] {
  const parts = new Set<SourceLine>();
  const broken = openPages(lines).flatMap((line) => {
    if (line.role || line.text.length <= WIDEST_WRAP) return [line];
    const places = [...line.text.matchAll(LOST_BREAK)]
      .filter(({ 0: found, index }) => {
        const before = line.text.slice(Math.max(0, index - 24), index);
        const isCited = /^\[?\d/.test(found) && /\p{Ll}[.:]? $/u.test(before);
        return !isCited || !(REFERENCE_WORD.test(before) || OTHER_NUMBER_WORD.test(before));
      })
      .map(({ index }) => index);
    const own = cut(line, places);
    for (const part of own) parts.add(part);
    return own;
  });
  // A capital in mid-sentence may be a name, so it ends a title only where most sections have one.
  const numbered = [...parts].filter(({ text }) => leadingSections(text) && !RUN_IN_HEADING.test(text));
  const titled = numbered.filter(({ text }) => RUN_IN_TITLE.test(text)).length >= Math.max(2, numbered.length * 0.6);
  return broken.flatMap((line) => {
    const heading =
      parts.has(line) && (RUN_IN_HEADING.exec(line.text) ?? (titled ? RUN_IN_TITLE.exec(line.text) : null));
    return heading ? cut(line, [heading[0].length]) : [line];
  });
}
