import { endsSentence, groupLines, type SourceLine, startsLower, wordCount } from "#core/importer/line.ts";
import { withoutPictures } from "#core/importer/picture-marks.ts";
import { BOLD, GREEN, hasStyle, RED } from "#core/importer/styled.ts";
import { groupBy } from "#core/text/group.ts";
import { isCapitalsHeading, REMARK } from "./headings.ts";
import { joinLines } from "./join-lines.ts";
import { listMarker } from "./list-markers.ts";
import { ANSWER_LABEL, QUESTION_LABEL } from "./questions.ts";
import { isSectionsFragment, leadingSections } from "./section-numbers.ts";
import { isLargeType, levelsOf, looksAlike, type TypeLook, typeLooks } from "./type-looks.ts";

/** Lines that follow one another in one look. */
interface Stretch {
  lines: SourceLine[];
  look: TypeLook;
  text: string;
  above?: SourceLine;
  below?: SourceLine;
  /** Text or a table follows, as it does not among the labels of a chart. */
  leadsText: boolean;
}

/** In characters. More than this in large type is an introduction or a quotation. */
const LONGEST_LARGE = 130;
const LONGEST_SMALL = 80;
const SURELY_LARGE = 1.35;
/** A look in which less of the text than this is headings is that of a story, a caption or an appendix. */
const LEAST_HEADING_SHARE = 0.25;
/** A line that recurs this often with other figures is an entry's price or statistics. */
const FEWEST_LABELS = 3;

/** Display type is often set with more room between its lines than a paragraph's, or word by word. */
function isNextLine(above: SourceLine, line: SourceLine): boolean {
  if (!above.box || !line.box || above.page !== line.page) return false;
  const [[left, top, right, bottom], next] = [above.box, line.box];
  const height = bottom - top;
  const isBelow = next[1] > top && next[1] - bottom < height * 0.6 && next[0] < right && next[2] > left;
  return isBelow || (Math.abs(next[1] - top) < height / 3 && next[0] >= left && next[0] - right < height);
}

function stretchesOf(lines: SourceLine[]): Stretch[] {
  const lookOf = typeLooks(lines);
  const looked = lines.map((line, index) => ({ line, index, look: lookOf(line) }));
  return groupLines(looked, ({ line, look }, group) => {
    const { line: above, look: aboveLook } = group.at(-1) as (typeof looked)[number];
    if (line.role || above.role || line.aside !== above.aside || !looksAlike(look, aboveLook)) return false;
    if (leadingSections(line.text) || isSectionsFragment(above.text)) return false;
    if (isLargeType(look)) return line.gap === 0 || isNextLine(above, line);
    return line.gap === 0 && (look.isCapitals === aboveLook.isCapitals || (above.full && !endsSentence(above.text)));
  }).map((group) => {
    const { look, index } = group[0] as (typeof looked)[number];
    const own = group.map(({ line }) => line);
    const text = withoutPictures(own.map((line) => line.text).join(" "));
    const after = lines.slice(index + own.length, index + own.length + 5).filter(({ role }) => role !== "picture");
    const leadsText = after.slice(0, 2).some((line) => line.role === "row" || wordCount(line.text) > 2);
    return { leadsText, lines: own, look, text, above: lines[index - 1], below: lines[index + own.length] };
  });
}

function isLargeHeading({ lines, look, text, above, below, leadsText }: Stretch): boolean {
  const isSentence =
    /\p{L}[.,;]["”]?$/u.test(text) && (wordCount(text) > 5 || (startsLower(text) && lines[0]?.gap === 0 && !!above));
  // OCR takes a short line of tall letters for larger than it is.
  if (look.isMeasured && look.scale < SURELY_LARGE && !look.isBold && !(leadsText && below?.full)) return false;
  const runsOn = below?.gap === 0 && !below.role && startsLower(below.text) && !!lines.at(-1)?.full;
  return text.length <= LONGEST_LARGE && !isSentence && !runsOn && !/^(?:[-–—] ?|by )\p{Lu}/u.test(text);
}

/** Type of the text's size also stresses words, names remarks and labels figures. */
function isSmallHeading({ lines, look, text, above, below, leadsText }: Stretch): boolean {
  const [first, last] = [lines[0], lines.at(-1)] as [SourceLine, SourceLine];
  const title = text.slice(leadingSections(text)?.length ?? 0);
  const isColoured = look.colour && !look.isItalic && !hasStyle(first, RED | GREEN) && first.gap > 0;
  const isTagged = /^H\d?$/.test(first.tag ?? "");
  const standsOut = look.isBold || isCapitalsHeading(title) || isColoured || (look.family && !look.isItalic);
  if (!(standsOut || isTagged) || look.scale < (look.isMeasured ? 0.7 : 0.9) || !below || !leadsText) return false;
  if (lines.length > 2 || title.length > LONGEST_SMALL || wordCount(title) > 11) return false;
  if (
    /(?:[.,;\u00AD-]|\p{Ll}!)["”)]?$|: \S+.*[;:]|: [-+]?\d|\p{Ll}{3}\. \p{Lu}.* /u.test(title) &&
    !/^\d+\. [^.]+$/.test(title)
  )
    return false;
  if ((startsLower(title) && !look.family) || /^[([“"„]/.test(title)) return false;
  if (
    (listMarker(text)?.kind ?? "number") !== "number" ||
    (REMARK.test(text) && (wordCount(text) < 3 || /\d$/.test(text)))
  )
    return false;
  if (title.endsWith(":") && !(look.isCapitals && below.role !== "row")) return false;
  if (first.gap === 0 && above && !above.role && above.full && !endsSentence(above.text)) return false;
  if (below.gap > 0 || below.role) return true;
  // A bold name may run on into its paragraph's next line.
  const isNameBroken = last.full && look.isBold && below.styles.charCodeAt(0) & BOLD;
  return (
    !isNameBroken &&
    !(startsLower(below.text) && !listMarker(below.text)) &&
    !/[–—]$|^[–—:(]/.test(`${below.text[0]}${title}`)
  );
}

function mayHead(stretch: Stretch): boolean {
  const [{ role, type, isFootnote }] = stretch.lines as [SourceLine];
  const { text, look } = stretch;
  if (role || !type || isFootnote || !/\p{L}{2}/u.test(text) || isSectionsFragment(text)) return false;
  if (
    QUESTION_LABEL.test(text) ||
    ANSWER_LABEL.test(text) ||
    /^(?:www\.|https?:|©|(?:or|and|lub|albo|oraz)$)/i.test(text)
  )
    return false;
  return isLargeType(look) ? isLargeHeading(stretch) : isSmallHeading(stretch);
}

/** What the book as a whole says against lines that look like headings one by one. */
function withoutLookalikes(candidates: Stretch[], all: Stretch[]): Stretch[] {
  const keyOf = ({ look, lines }: Stretch): string =>
    [look.scale.toFixed(1), lines[0]?.type?.font, look.colour, look.isBold].join();
  const lengthOf = (stretches: Stretch[] = []): number => stretches.reduce((sum, { text }) => sum + text.length, 0);
  const everything = groupBy(all, keyOf);
  const shares = new Map(
    [...groupBy(candidates, keyOf)].map(([key, own]) => [key, lengthOf(own) / lengthOf(everything.get(key))]),
  );
  const patternOf = ({ text }: Stretch): string => text.replace(/^\d+ (?=\p{Ll})/u, "# ");
  const patterns = groupBy(candidates, patternOf);
  return candidates.filter((stretch) => {
    const { look, lines } = stretch;
    const isLabel =
      patternOf(stretch).startsWith("# ") &&
      (!look.family || (patterns.get(patternOf(stretch))?.length ?? 0) >= FEWEST_LABELS);
    if (isLabel && !isLargeType(look)) return false;
    const isStressed = look.isCapitals || (look.isBold && !isLargeType(look)) || lines[0]?.tag?.startsWith("H");
    return isStressed || (shares.get(keyOf(stretch)) ?? 0) >= LEAST_HEADING_SHARE;
  });
}

function asOneLine(lines: SourceLine[], depth: number): SourceLine {
  const [first] = lines as [SourceLine];
  const edges = (side: number): number[] => lines.flatMap(({ box }) => box?.[side] ?? []);
  const box: SourceLine["box"] = first.box && [
    Math.min(...edges(0)),
    Math.min(...edges(1)),
    Math.max(...edges(2)),
    Math.max(...edges(3)),
  ];
  return { ...first, ...joinLines(lines), box, gap: 1, full: false, role: "heading", depth };
}

/** Makes a heading of each short passage whose type stands out, with a level for each look that the book uses. */
export function markTypesetHeadings(lines: SourceLine[]): SourceLine[] {
  if (!lines.some(({ type }) => type)) return lines;
  const stretches = stretchesOf(lines);
  const headings = withoutLookalikes(stretches.filter(mayHead), stretches);
  const levels = levelsOf(headings.map(({ look }) => look));
  const levelOf = new Map(headings.map((heading, index) => [heading, levels[index]]));
  return stretches.flatMap((stretch) => {
    const level = levelOf.get(stretch);
    return level ? [asOneLine(stretch.lines, level)] : stretch.lines;
  });
}
