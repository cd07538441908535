import { breaksOff, endsSentence, groupLines, type SourceLine, startsLower } from "#core/importer/line.ts";
import { join, slice, styled, trim } from "#core/importer/styled.ts";
import {
  isSectionsFragment,
  isSectionsOnly,
  leadingSections,
  REFERENCE_WORD,
  trailingSections,
} from "./section-numbers.ts";

const isNumberLine = (line: SourceLine | undefined): boolean => !!line && !line.role && isSectionsOnly(line.text);

/** Joins `4.5`, `oraz`, `9.2` from the lines of a narrow cell. */
function joinNumberLines(lines: SourceLine[]): SourceLine[] {
  const isFragment = (line: SourceLine): boolean => !line.role && isSectionsFragment(line.text);
  return groupLines(
    lines,
    (line, group) =>
      group.length < 24 &&
      isFragment(line) &&
      isFragment(group[0] as SourceLine) &&
      (line.gap === 0 || !isNumberLine(line) || !isNumberLine(group.at(-1))),
  ).flatMap((group) => {
    const joined = { ...(group[0] as SourceLine), ...join(group, " ") };
    return group.length > 1 && isSectionsOnly(joined.text) ? [joined] : group;
  });
}

/** Where numbers close the paragraphs and none opens one, gives each a line of its own. */
function detachTrailingNumbers(lines: SourceLine[]): SourceLine[] {
  const trailing = lines.map(({ text, role }) =>
    role || REFERENCE_WORD.test(text.slice(-40).replace(/[\d.()[\] ]+$/, ".")) ? undefined : trailingSections(text),
  );
  const count = trailing.filter(Boolean).length;
  const opened = lines.filter((line) => leadingSections(line.text) && !isNumberLine(line)).length;
  if (count < 2 || opened > count / 4 || count * 3 < lines.filter(({ gap }) => gap > 0).length) return lines;
  return lines.flatMap((line, index) => {
    const found = trailing[index];
    return found
      ? [
          { ...line, ...trim(slice(line, 0, -found.length)) },
          { ...line, ...styled(found.list), gap: 0, full: false },
        ]
      : [line];
  });
}

function numbersFollowText(lines: SourceLine[]): boolean {
  const places = lines.flatMap((line, index) =>
    isNumberLine(line) && !REFERENCE_WORD.test(lines[index - 1]?.text.slice(-24) ?? "") ? [index] : [],
  );
  if (places.length < 2 || places[0] === 0) return false;
  const leaning = places.map((index) => Math.sign((lines[index + 1]?.gap ?? 1) - (lines[index]?.gap ?? 0)));
  const lean = leaning.reduce((sum, each) => sum + each, 0);
  return lean > places.length / 2 || (lean >= 0 && places.at(-1) === lines.length - 1);
}

/** Brings every section number of an errata table in front of its text, wherever it stood. */
export function numbersFirst(source: SourceLine[]): SourceLine[] {
  const lines = detachTrailingNumbers(joinNumberLines(source));
  const follow = numbersFollowText(lines);
  const result: SourceLine[] = [];
  let claimed = 0;
  lines.forEach((line, index) => {
    if (!isNumberLine(line)) {
      result.push(line);
      if (line.role === "heading") claimed = result.length;
      return;
    }
    const above = result.at(-1);
    const beside =
      breaksOff(above) &&
      startsLower(lines[index + 1]?.text ?? "") &&
      !REFERENCE_WORD.test(above?.text.slice(-24) ?? "");
    let start = result.length;
    if (follow && claimed > 0) start = claimed;
    else if (follow || beside) {
      const opens = (at: number): boolean =>
        result[at]?.gap !== 0 || (!result[at - 1]?.full && (beside || !endsSentence(result[at - 1]?.text ?? "")));
      start = Math.max(claimed, start - 1);
      while (start > claimed && !opens(start)) start--;
      if (isNumberLine(result[start - 1])) start = result.length;
    }
    result.splice(
      start,
      0,
      start === result.length ? line : { ...line, gap: 1, number: result[start]?.number ?? line.number },
    );
    claimed = result.length;
  });
  return result;
}
