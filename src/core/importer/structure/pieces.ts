import { breaksOff, endsSentence, isCapitals, type SourceLine, startsLower, startsUpper } from "#core/importer/line.ts";
import { slice } from "#core/importer/styled.ts";
import { chapterNumber, isBold, isCapitalsHeading, isPlainHeading, isTitleLike, leadsText } from "./headings.ts";
import { continues, hyphenKeeper, joinLines } from "./join-lines.ts";
import { type ListMarker, letteredItems, listMarker } from "./list-markers.ts";
import { numberedStarts, type Start } from "./numbered-starts.ts";
import { placeOfLines, type TextPiece } from "./piece.ts";
import { ANSWER_LABEL, QUESTION_LABEL } from "./questions.ts";

interface Gathering extends Omit<TextPiece, "text" | "styles" | "place"> {
  lines: SourceLine[];
}

function opensItem(line: SourceLine, open: Gathering | undefined): ListMarker | undefined {
  const above = open?.lines.at(-1);
  const midSentence =
    line.gap === 0 && open?.kind === "paragraph" && !line.role && !!above?.full && !endsSentence(above.text);
  // OCR reads a bullet as a lone "e" or "o".
  if (/^[eo] \p{Lu}/u.test(line.text) && (line.gap > 0 || !breaksOff(above))) return { kind: "bullet", length: 2 };
  const marker = listMarker(line.text);
  // The margin can put a dash, or the figure that ends a sentence, at the start of a line.
  const wrapped = marker?.kind === "dash" || (marker?.kind === "number" && marker.number !== 1);
  return midSentence && wrapped ? undefined : marker;
}

function continuesHeading(heading: Gathering, line: SourceLine): boolean {
  const above = heading.lines.at(-1) as SourceLine;
  if (line.gap > 0 || heading.lines.length > 3 || line.role !== above.role) return false;
  if (line.role) return line.depth === above.depth;
  return (
    isCapitals(above.text) && isCapitalsHeading(line.text) && (heading.sections.length > 0 || above.text.length > 24)
  );
}

function isTitled(lines: SourceLine[], index: number, start: Start): boolean {
  const line = lines[index] as SourceLine;
  const rest = { ...line, ...slice(line, start.length) };
  const next = lines[index + 1];
  if (line.role === "heading" || start.illegible || start.counts || isCapitalsHeading(rest.text))
    return rest.text !== "";
  if (!isTitleLike(rest.text) || !next || (startsLower(next.text) && !listMarker(next.text))) return false;
  return isBold(rest) || !line.full || (next.gap > 0 && leadsText(lines, index));
}

/** In a document whose sections have titles, a title may also fill its line or run on to a second. */
function wrappedTitleLines(lines: SourceLine[], index: number, start: Start): number {
  const [first = "", second = ""] = [lines[index]?.text.slice(start.length), lines[index + 1]?.text];
  const count = startsLower(second) && !listMarker(second) ? 2 : 1;
  const next = lines[index + count];
  return !lines[index]?.role &&
    isTitleLike(count === 2 ? `${first} ${second}` : first) &&
    next &&
    startsUpper(next.text)
    ? count
    : 0;
}

/** Joins lines into headings, paragraphs, items and rows. */
export function piecesOf(lines: SourceLine[]): TextPiece[] {
  const lettered = letteredItems(lines);
  const starts = numberedStarts(lines, lettered);
  const statesHeadings = lines.filter(({ role, depth }) => role === "heading" && depth !== undefined).length > 2;
  const titled = starts.map((start, index) => !!start && isTitled(lines, index, start));
  const titlesAreUsual = titled.filter(Boolean).length * 2 > starts.filter(Boolean).length;
  let titleEnd = 0;
  let sectionDepth = 0;
  const gathered: Gathering[] = [];
  lines.forEach((line, index) => {
    const open = gathered.at(-1)?.aside === line.aside ? gathered.at(-1) : undefined;
    const above = open?.lines.at(-1);
    const start = starts[index];
    const begin = (kind: TextPiece["kind"], from = 0, more: Partial<Gathering> = {}): void => {
      const own = [{ ...line, ...slice(line, from) }];
      const { number, gap, depth, aside } = line;
      gathered.push({ kind, lines: own, line: number, gap, sections: [], depth, aside, ...more });
    };
    const ownMarker = lettered.has(line) ? { kind: "capital", length: 0 } : opensItem(line, open);
    const marker = line.role === "heading" || line.role === "row" ? undefined : ownMarker;

    if (start) {
      const doubt = start.illegible ? ({ kind: "section", text: start.illegible } as const) : undefined;
      titleEnd = index + (titlesAreUsual && !titled[index] ? wrappedTitleLines(lines, index, start) : 0);
      begin(titled[index] || titleEnd > index ? "heading" : "paragraph", start.length, {
        sections: start.sections,
        doubt,
        depth: start.counts === "step" && line.depth ? Math.max(line.depth, sectionDepth + 0.5) : line.depth,
      });
      if (start.sections.length > 0 && line.role === "heading") sectionDepth = line.depth ?? 0;
    } else if (line.role === "row" || line.role === "picture") begin(line.role);
    else if (open && above?.text === "" && open.sections.length > 0 && !marker) {
      // The number stood on a line of its own, and this is its title or text.
      open.lines = [line];
      open.depth = line.depth;
      if (isTitled(lines, index, { sections: [], length: 0 }) && (!starts[index + 1] || line.role === "heading"))
        open.kind = "heading";
    } else if (open?.kind === "heading" && (index < titleEnd || continuesHeading(open, line))) open.lines.push(line);
    else if (marker) begin("item", marker.length, { marker });
    else if (line.role === "heading" || isPlainHeading(lines, index, open?.kind === "heading", statesHeadings)) {
      const number = chapterNumber(line.text);
      begin("heading", 0, { sections: number ? [number] : [] });
    } else if (QUESTION_LABEL.test(line.text) || ANSWER_LABEL.test(line.text)) begin("paragraph");
    else if (open && above && open.kind !== "heading" && continues(above, line)) open.lines.push(line);
    else begin("paragraph");
  });
  const keepsHyphen = hyphenKeeper(lines);
  return gathered.map(({ lines: own, ...piece }) => ({
    ...piece,
    ...joinLines(own, keepsHyphen),
    place: placeOfLines(own),
  }));
}
