import { breaksOff, endsSentence, type SourceLine, startsLower, startsUpper } from "#core/importer/line.ts";
import { compareSections } from "#core/model/sections.ts";
import { groupBy } from "#core/text/group.ts";
import { isBold, isCapitalsHeading, isTitleLike, leadsText } from "./headings.ts";
import { listMarker } from "./list-markers.ts";
import { leadingSections, OTHER_NUMBER_WORD, REFERENCE_WORD, topLevel, UNIT } from "./section-numbers.ts";

export interface Start {
  sections: string[];
  /** How much of the line the numbers take. */
  length: number;
  /** What stands where a number should, when it cannot be read as one. */
  illegible?: string;
  /** Its number is no section's and stays in its heading. A step also ranks below the section that it stands in. */
  counts?: "step" | "other";
}

const WHOLE_NUMBER = /^(\d{1,3}|[IVX]{1,5})([.)]?) (?:[-–—] )?(?=["„“]?\p{Lu})/u;
const GARBLED_NUMBER = /^(?:[^\s\dA-Z(]\.(?:\d\.?)?|\d\.[^\s\d.]\.?|\d,\d\.)(?= \p{Lu})/u;
/** In lines. A lettered line further from the last item belongs to no list. */
const LONGEST_ITEM = 12;

/** A dotted number starts a rule unless it is a reference, a version or a measure that the margin put first. */
function dottedStart(line: SourceLine, above: SourceLine | undefined): Start | undefined {
  const start = line.role === "row" ? undefined : leadingSections(line.text);
  if (!start || line.role) return start;
  const rest = line.text.slice(start.length);
  if (startsLower(rest) || (UNIT.test(rest) && !startsUpper(rest)) || /^[),;=]|^\d+(?: \d|$)/.test(rest))
    return undefined;
  if (!above || above.role || isCapitalsHeading(above.text)) return start;
  const before = above.text.slice(-24);
  const announced = REFERENCE_WORD.test(before) || OTHER_NUMBER_WORD.test(before);
  if (announced && above.full && (line.gap === 0 || line.page !== above.page)) return undefined;
  const endsThere = /[.)] ?$/.test(line.text.slice(0, start.length)) || (rest === "" && !endsSentence(above.text));
  return line.gap === 0 && breaksOff(above) && (endsThere || / \p{Ll}{1,3}$/u.test(before)) ? undefined : start;
}

/** `3. Ruch` may be a heading or an item, and its neighbours decide. */
function candidateStarts(lines: SourceLine[], lettered: ReadonlySet<SourceLine>): (Start | undefined)[] {
  const starts = lines.map((line, index) => dottedStart(line, lines[index - 1]));
  const coming: (string | undefined)[] = [];
  for (let index = lines.length - 1; index >= 0; index--)
    coming[index] = starts[index]?.sections[0] ?? coming[index + 1];
  let chapter = "0";
  let item: { number?: number; index: number } | undefined;

  return lines.map((line, index) => {
    const dotted = starts[index];
    if (dotted) {
      chapter = topLevel(dotted.sections[0] ?? "");
      item = undefined;
      return dotted;
    }
    const [above, next] = [lines[index - 1], lines[index + 1]];
    const whole = line.role === "row" || lettered.has(line) ? null : WHOLE_NUMBER.exec(line.text);
    const garbled = line.role || whole ? undefined : GARBLED_NUMBER.exec(line.text)?.[0];
    const length = whole?.[0].length ?? (garbled ? garbled.length + 1 : 0);
    const [rest, number = ""] = [line.text.slice(length), whole?.[1]];
    const marker = listMarker(line.text);
    const inList = !!item && index - item.index < LONGEST_ITEM;
    const leadsItem =
      !!next && !starts[index + 1] && !!listMarker(next.text) && listMarker(next.text)?.kind !== "bullet";
    const titled = length > 0 && (isTitleLike(rest) || isCapitalsHeading(rest)) && (line.gap > 0 || !breaksOff(above));
    const stands =
      titled && (isCapitalsHeading(rest) || isBold(line) || !line.full || !!next?.gap) && leadsText(lines, index);

    if (garbled && stands && !leadsItem && (!inList || !marker)) return { sections: [], length: 0, illegible: garbled };
    if (whole && line.role !== "item" && (whole[2] || !/^[IVX]$/.test(number) || titled)) {
      const follows = Number(number) === Number(chapter) + 1;
      const continuesList = item?.number === Number(number) - 1;
      const opensDotted = number !== chapter && topLevel(coming[index] ?? "") === number && startsUpper(rest);
      const apart = line.gap > 0 || endsSentence(above?.text ?? ".");
      const listed = leadsItem && !isCapitalsHeading(rest) && !isBold(line);
      const isHeading =
        (line.role === "heading" && (!!whole[2] || follows || opensDotted)) ||
        (opensDotted && (starts[index + 1] ? titled || !continuesList : !whole[2] && follows && apart)) ||
        (stands &&
          !listed &&
          (continuesList ? follows && apart : !above?.text.endsWith(":") && (!!whole[2] || follows)));
      if (isHeading) {
        [chapter, item] = [number, undefined];
        return { sections: [number], length };
      }
    }
    if (marker?.number !== undefined) item = { number: marker.number, index };
    return undefined;
  });
}

/**
 * Headings that count from 1 again inside a chapter, after which the chapters' own count goes on, are its steps or phases.
 * They keep their numbers in their titles, and are no sections.
 */
function stepsAmong(starts: Start[]): Set<Start> {
  const numberOf = (start: Start | undefined): string => start?.sections[0] ?? "";
  const steps = new Set<Start>();
  const chaptersEndInZero = starts.filter((start) => numberOf(start).endsWith(".0")).length > 1;
  for (let first = 1; first < starts.length; first++) {
    if (chaptersEndInZero && /^\d+$/.test(numberOf(starts[first]))) steps.add(starts[first] as Start);
    if (chaptersEndInZero || numberOf(starts[first]) !== "1") continue;
    let end = first;
    while (numberOf(starts[end]) === String(end - first + 1)) end++;
    const [before, after] = [numberOf(starts[first - 1]), numberOf(starts[end])];
    const [count, chapter] = [end - first, Number(topLevel(before))];
    const belongsToLast = after.startsWith(`${count}.`) && count !== chapter;
    const resumes = Number(topLevel(after)) <= chapter + 1 && compareSections(before, after) < 0;
    if (count > 1 && resumes && !belongsToLast) for (const step of starts.slice(first, end)) steps.add(step);
  }
  return steps;
}

/**
 * Where the type shows the headings, whole numbers are sections only on a level whose headings mostly have them and count
 * upwards. Elsewhere they are a die's results, steps, or how many of a unit an army may have.
 */
function strayTypesetNumbers(lines: SourceLine[], starts: (Start | undefined)[]): Start[] {
  const chapters = new Set(
    starts.flatMap((start) => start?.sections.filter((each) => each.includes(".")).map(topLevel) ?? []),
  );
  const headings = lines.flatMap(({ role, type, depth }, index) =>
    role === "heading" && type ? [{ depth, start: starts[index] }] : [],
  );
  return [...groupBy(headings, ({ depth }) => depth).values()].flatMap((level) => {
    const whole = level.flatMap(({ start }) => (start && /^\d+$/.test(start.sections[0] ?? "") ? [start] : []));
    const numbers = whole.map(({ sections }) => Number(sections[0]));
    const falls = numbers.filter((number, index) => number <= (numbers[index - 1] ?? 0)).length;
    const isCount = whole.length * 2 > level.length && falls * 4 < whole.length;
    return isCount ? [] : whole.filter(({ sections }) => falls * 4 >= whole.length || !chapters.has(sections[0] ?? ""));
  });
}

/** Finds the lines that open numbered sections. */
export function numberedStarts(lines: SourceLine[], lettered: ReadonlySet<SourceLine>): (Start | undefined)[] {
  const starts = candidateStarts(lines, lettered);
  const steps = stepsAmong(starts.flatMap((start) => (start?.sections.length ? [start] : [])));
  const strays = new Set(strayTypesetNumbers(lines, starts));
  return starts.map((start) => {
    const counts = start && (steps.has(start) ? "step" : strays.has(start) ? "other" : undefined);
    return counts ? { sections: [], length: 0, counts } : start;
  });
}
