import { boxesMeet, grown, heightOf, widthOf } from "#core/importer/boxes.ts";
import { startsUpper } from "#core/importer/line.ts";
import type { PageWord } from "#core/importer/read/page.ts";
import { BOLD, styled, UNSURE } from "#core/importer/styled.ts";
import { type Blot, forEachRun } from "./blots.ts";
import { middle } from "./grey.ts";
import type { ReadLine, ScanWord } from "./read-line.ts";
import { lineText } from "./real-text.ts";
import { footAt } from "./strips.ts";

/** As shares of the type size, in an ordinary typeface. */
const CAPITAL_HEIGHT = 0.68;
const ASCENDER_HEIGHT = 0.72;
/** Sizes that differ by less than this share are one size. */
const SAME_SIZE = 0.11;
/** Bold strokes are this many times as wide as the text's, at least. */
const BOLD_WEIGHT = 1.27;
/** OCR is sure of a figure from this confidence on. */
const SURE = 85;
/** Digits, and what a figure that stands alone is misread as. */
const FIGURE = /\d|^[-+–(]?[lI|!]{1,2}[.,)"”]?$|^[-+–][\p{L}]{1,2}\W?$/u;
const RULE_NUMBER = /^(?:\d+\.)+\d*[a-z]?$/;

const lengthOf = (line: ReadLine): number => lineText(line).length;

/** How high above the baseline a line's ink thins out: the top of its small letters, or of its capitals. */
function bodyHeight(line: ReadLine): number {
  const rows = new Float64Array(Math.ceil(line.tall * 1.3) + 2);
  for (const blot of line.letters)
    forEachRun(blot, (y, from, to) => {
      const row = Math.round(footAt(line, from) - y) - 1;
      if (row >= 0 && row < rows.length) (rows[row] as number) += to - from;
    });
  const enough = middle([...rows.subarray(0, Math.max(1, line.low * 0.7))], (ink) => ink) * 0.62;
  const top = rows.findLastIndex((ink) => ink >= enough);
  return top + ((rows[top] ?? 0) - enough) / Math.max(1, (rows[top] ?? 0) - (rows[top + 1] ?? 0)) + 0.5;
}

/** Each line's type size in pixels. Lines of nearly one size get exactly one, starting with the commonest. */
function typeSizes(lines: ReadLine[]): Map<ReadLine, number> {
  const shareOf = (line: ReadLine, pattern: RegExp): number =>
    (lineText(line).match(pattern)?.length ?? 0) / lengthOf(line);
  const isSmall = (line: ReadLine): boolean => shareOf(line, /[aąceęgmnopqrsuvwxyz]/g) >= 0.45;
  const mixed = lines.filter((line) => isSmall(line) && line.tall > line.low * 1.15);
  const tallToSmall = middle(mixed, (line) => line.tall / bodyHeight(line), lengthOf) || 1.45;
  const measured = lines.map((line) => {
    const isCapitals = shareOf(line, /[bdfhklł]/g) === 0;
    const byTall = line.tall / (isCapitals ? CAPITAL_HEIGHT : ASCENDER_HEIGHT);
    const size = isSmall(line) ? (bodyHeight(line) * tallToSmall) / ASCENDER_HEIGHT : byTall;
    // A short line gives a rough measure, so its tall letters may speak for it. Capitals differ between typefaces.
    const measures = lengthOf(line) < 15 && /[\p{Lu}\dbdfhklł]/u.test(lineText(line)) ? [size, byTall] : [size];
    return { line, size, measures, slack: SAME_SIZE * (lengthOf(line) < 5 ? 3.5 : isSmall(line) ? 1 : 1.6) };
  });
  const sizes = new Map<ReadLine, number>();
  for (let left = measured; left.length > 0; left = left.filter(({ line }) => !sizes.has(line))) {
    const near = (size: number, slack?: number): typeof left =>
      left.filter((each) =>
        each.measures.some((measure) => Math.abs(Math.log(measure / size)) <= (slack ?? each.slack)),
      );
    const support = (size: number): number =>
      near(size, SAME_SIZE / 2).reduce((sum, { line }) => sum + lengthOf(line), 0);
    const [commonest] = left
      .map(({ size }) => ({ size, support: support(size) }))
      .sort((a, b) => b.support - a.support);
    const size = commonest?.size ?? 0;
    for (const { line } of [...near(size), ...left.filter((each) => Object.is(each.size, size))]) sizes.set(line, size);
  }
  return sizes;
}

/** Which of a line's words are bold. A short word gives a rough measure, so it goes with its neighbours. */
function boldWords({ words }: ReadLine, usual: number): boolean[] {
  const factor = ({ text }: ScanWord): number => (/\p{Ll}/u.test(text) ? 1 : 1.05);
  const isHeavy = (word: ScanWord): boolean => word.weight > usual * BOLD_WEIGHT * factor(word);
  const isLong = ({ text }: ScanWord): boolean => (text.match(/[\p{L}\d]/gu)?.length ?? 0) > 3;
  const long = words.filter(isLong);
  const isAllBold =
    long.length > 0 &&
    long.filter(isHeavy).length * 2 >= long.length &&
    long.every((word) => word.weight > usual * 1.15);
  return words.map((word, index) => {
    if (isAllBold) return true;
    if (isLong(word)) return isHeavy(word);
    const beside = [
      words.findLast((each, at) => at < index && isLong(each)),
      words.find((each, at) => at > index && isLong(each)),
    ];
    const known = beside.filter((each) => each !== undefined);
    if (known.length === 0) return words.every((each) => isHeavy(each) && /\p{L}/u.test(each.text));
    return known.every(isHeavy) ? word.weight > usual * 1.1 : known.some(isHeavy) && isHeavy(word);
  });
}

/** The parts of one row, such as a table's cells, share the baseline of the part to their left. */
function baselines(lines: ReadLine[]): Map<ReadLine, number> {
  const found = new Map<ReadLine, number>();
  for (const line of lines.toSorted((a, b) => a.left - b.left)) {
    const own = footAt(line, (line.left + line.right) / 2);
    const before = [...found].findLast(
      ([other, y]) =>
        other.right <= line.left + line.low &&
        Math.abs(footAt(other, other.right) - line.foot) < line.low * 0.35 &&
        Math.abs(y - own) < line.low * 0.5,
    );
    found.set(line, before?.[1] ?? own);
  }
  return found;
}

/** Bullets and lone dashes are known by their shape, and belong to the line that is level with them. */
function signWord(blot: Blot, text: string, words: PageWord[]): PageWord[] {
  const distance = (word: PageWord): number => Math.max(word.left - blot.right, blot.left - word.right);
  const level = words.filter(({ y, size }) => Math.abs(y - size * 0.3 - (blot.top + blot.bottom) / 2) < size * 0.2);
  const [host] = level
    .filter((word) => text !== "•" || word.left > blot.left)
    .sort((a, b) => distance(a) - distance(b));
  if (!host || distance(host) > host.size * (text === "•" ? 3 : 12) || level.some((word) => distance(word) < 0))
    return [];
  return [{ ...host, ...styled(text), left: blot.left, right: blot.right }];
}

/** The page's words in pixels, with their sizes and styles. `loose` is the ink that is in no line and no picture. */
export function styledWords(lines: ReadLine[], bullets: Blot[], loose: Blot[], letter: number): PageWord[] {
  const [sizes, feet] = [typeSizes(lines), baselines(lines)];
  const sizeOf = (line: ReadLine): number => sizes.get(line) as number;
  const weighed = lines.flatMap((line) => line.words.map((word) => ({ line, word })));
  const words = lines.flatMap((line) => {
    // Light and focus change across a photo, so a line is compared with the text round it.
    const near = weighed.filter(
      (each) => each.line.layer === line.layer && Math.abs(each.line.foot - line.foot) < letter * 30,
    );
    const usual = middle(
      near,
      (each) => each.word.weight / sizeOf(each.line),
      ({ word }) => word.text.length,
    );
    const bold = boldWords(line, usual * sizeOf(line));
    return line.words.map(({ text, left, right, confidence }, index): PageWord => {
      // A rule's number is checked by its sequence instead, and could not be known for one with a picture after it.
      const isRuleNumber = index === 0 && RULE_NUMBER.test(text) && startsUpper(line.words[1]?.text ?? "");
      const isUnsure = confidence < SURE && (FIGURE.test(text) || lengthOf(line) <= 2) && !isRuleNumber;
      const style = (bold[index] ? BOLD : 0) | (isUnsure ? UNSURE : 0);
      return { ...styled(text, style), left, right, y: feet.get(line) as number, size: sizeOf(line), spaced: true };
    });
  });
  const isDash = (blot: Blot): boolean =>
    widthOf(blot) > Math.max(letter * 0.5, heightOf(blot) * 2.2) && widthOf(blot) < letter * 2.5;
  const dashes = loose.filter(
    (blot) => isDash(blot) && !loose.some((other) => other !== blot && boxesMeet(other, grown(blot, letter))),
  );
  return [
    ...words,
    ...bullets.flatMap((blot) => signWord(blot, "•", words)),
    ...dashes.flatMap((blot) => signWord(blot, "–", words)),
  ];
}
