import { boxAround, heightOf, widthOf } from "#core/importer/boxes.ts";
import { groupLines } from "#core/importer/line.ts";
import { type Blot, forEachRun, solidity } from "./blots.ts";
import { blankGrey, type Grey, WHITE } from "./grey.ts";
import type { RecognisedWord, Recogniser } from "./recogniser.ts";
import { linePicture, type ScanLine } from "./segment.ts";
import { footAt } from "./strips.ts";

/** A word on the levelled picture, in its pixels. */
export interface ScanWord extends RecognisedWord {
  /** The mean width of its strokes. */
  weight: number;
}

export interface ReadLine extends ScanLine {
  words: ScanWord[];
}

/** A line of at most this many blots is likely a figure in a table. */
const SHORT_LINE = 3;
/** The confidence of a reading that we corrected, or that other readings dispute. */
const DISPUTED = 65;
const LOOSER_FRAME = 0.2;
/** In heights of a capital. No word has so wide a gap inside it. */
const WIDEST_LETTER_GAP = 0.7;

export function confidenceOf(words: RecognisedWord[]): number {
  const length = words.reduce((sum, { text }) => sum + text.length, 0);
  return words.reduce((sum, { text, confidence }) => sum + confidence * text.length, 0) / Math.max(1, length);
}

function thrice({ width, height, pixels }: Grey): Grey {
  const step = width + Math.round(height * 0.3);
  const row = blankGrey(step * 2 + width, height);
  row.pixels.fill(WHITE);
  for (let y = 0; y < height; y++)
    for (const copy of [0, 1, 2])
      row.pixels.set(pixels.subarray(y * width, (y + 1) * width), y * row.width + copy * step);
  return row;
}

/** OCR may see no spaces between the three. What does not fall into three parts says nothing. */
function threeReadings(words: RecognisedWord[]): RecognisedWord[] {
  const [, text] = /^(.+)\1\1$/.exec(words.map((word) => word.text).join("")) ?? [];
  if (text) return Array(3).fill({ ...words[0], text, confidence: confidenceOf(words) });
  return words.length === 3 ? words : [];
}

/** OCR learnt from whole lines and misreads a sign that stands alone. So it also reads three in a row, and the readings vote. */
async function readShort(picture: Grey, recogniser: Recogniser): Promise<RecognisedWord[]> {
  const alone = await recogniser.read(picture);
  if (alone.length > 1) return alone;
  const readings = [...alone, ...threeReadings(await recogniser.read(thrice(picture)))].map((word) =>
    /^[-+]?[l|]\+?$/.test(word.text) ? { ...word, text: word.text.replace(/[l|]/, "1") } : word,
  );
  const like = (word: RecognisedWord): RecognisedWord[] => readings.filter(({ text }) => text === word.text);
  const votes = (word: RecognisedWord): number =>
    like(word).reduce((sum, { confidence }) => sum + confidence + 10, 0) * (/\d/.test(word.text) ? 2 : 1);
  const [best] = readings.toSorted((a, b) => votes(b) - votes(a));
  if (!best) return [];
  const surest = Math.max(...like(best).map(({ confidence }) => confidence));
  const confidence = like(best).length >= 3 ? surest : Math.min(surest, DISPUTED);
  return [{ text: best.text, left: 0, right: picture.width, confidence }];
}

/** Upright stems make most of the runs in small letters, and the middle one is as wide as a stem. */
function weightOf(letters: Blot[], { layer: { ink } }: ScanLine): number {
  const widths: number[] = [];
  for (const blot of letters)
    forEachRun(blot, (y, from, to) => {
      // The paler rim counts by its darkness, which measures to less than a pixel however blurred the picture is.
      let darkness = 0;
      for (let x = from - 2; x < to + 2; x++) darkness += 1 - (ink.pixels[y * ink.width + x] ?? WHITE) / WHITE;
      widths.push(darkness);
    });
  return widths.sort((a, b) => a - b)[Math.floor(widths.length * 0.45)] ?? 0;
}

/** A plus or a minus, known by its shape and by floating above the baseline. `tall` is the height of a digit. */
function signOf(blot: Blot, line: ScanLine, tall: number): "+" | "-" | undefined {
  const [width, height] = [widthOf(blot), heightOf(blot)];
  const above = (footAt(line, blot.left) - (blot.top + blot.bottom) / 2) / tall;
  if (above < 0.2 || above > 0.65 || height > tall * 0.9) return undefined;
  if (height < tall * 0.35) return width >= height ? "-" : undefined;
  let isCross = Math.abs(width - height) < height * 0.25 && solidity(blot) < 0.6;
  let hasBar = false;
  forEachRun(blot, (y, from, to) => {
    const down = (y + 0.5 - blot.top) / height;
    if (Math.abs(down - 0.5) < 0.15) hasBar ||= to - from > width * 0.85;
    else if (Math.abs(down - 0.5) > 0.3) isCross &&= from - blot.left > width * 0.2 && blot.right - to > width * 0.2;
  });
  return isCross && hasBar ? "+" : undefined;
}

/** A decimal point or comma. */
function pointOf(blot: Blot, line: ScanLine, tall: number): "." | "," | undefined {
  const below = (blot.bottom - footAt(line, blot.left)) / tall;
  if (heightOf(blot) > tall * 0.5 || widthOf(blot) > tall * 0.35 || below < -0.1) return undefined;
  return below > 0.1 ? "," : ".";
}

/**
 * OCR overlooks small signs, and "2-3" must not become 23, nor "1.1" 11, nor "+2" 42. A plain number is held against its blots: a
 * sign that is there is put back, and any other blot too many makes the number doubtful.
 */
function checkedFigure(word: RecognisedWord, blots: Blot[], line: ScanLine): RecognisedWord {
  const text = word.text.replace(/(?<=\d)(?:”|''|’’)(?=\W*$)/, '"').replace(/^—(?=\d)/, "-");
  if (!/^\d+$/.test(text) || blots.length === 0) return { ...word, text };
  const tall = footAt(line, word.left) - boxAround(blots).top;
  // The pieces of a broken digit stand above one another.
  const places = groupLines(
    blots.filter(({ area }) => area > (tall / 8) ** 2),
    (blot, group) => blot.left < boxAround(group).right - tall * 0.1,
  );
  const signs = places.map(([blot, other], index) => {
    if (!blot || other) return undefined;
    return signOf(blot, line, tall) ?? (index > 0 && index < places.length - 1 ? pointOf(blot, line, tall) : undefined);
  });
  // Digits that run together and are too wide for their number have something between them.
  const hidesSign = places.length < text.length && widthOf(boxAround(blots)) > tall * text.length * 0.85;
  if (places.length <= text.length && !signs.some(Boolean) && !hidesSign) return word;
  const digits = [...text];
  const isOverlooked = signs.filter((sign) => !sign).length === text.length;
  const mended = isOverlooked
    ? signs.map((sign) => sign ?? digits.shift())
    : digits.map((digit, index) => (places.length === text.length && signs[index]) || digit);
  return { ...word, text: mended.join(""), confidence: Math.min(word.confidence, DISPUTED) };
}

interface Gap {
  /** Of the blot after it. */
  index: number;
  from: number;
  to: number;
}

/** OCR misses the space between lone signs, and the cells "3 3" of a profile must not become 33. */
function partedAtGaps(word: RecognisedWord, blots: Blot[], line: ScanLine): [RecognisedWord, Blot[]][] {
  if (!/^[\d\p{Lu}]{2,}$/u.test(word.text)) return [[word, blots]];
  const groups = groupLines(blots, (blot, group) => blot.left - boxAround(group).right < line.tall * WIDEST_LETTER_GAP);
  if (groups.length < 2) return [[word, blots]];
  if (groups.length !== word.text.length && blots.length !== word.text.length)
    return [[{ ...word, confidence: Math.min(word.confidence, DISPUTED) }, blots]];
  const signs = [...word.text];
  return groups.map((group) => {
    const text = signs.splice(0, groups.length === word.text.length ? 1 : group.length).join("");
    return [{ ...word, text }, group];
  });
}

function onBlots(word: RecognisedWord, own: Blot[], line: ScanLine): ScanWord {
  const { left, right } = own.length > 0 ? boxAround(own) : word;
  const letters = own.filter((blot) => line.letters.includes(blot));
  // OCR sees a quotation mark in the serif of a first letter.
  const opensWithLetter = own[0] && footAt(line, left) - own[0].bottom < line.low * 0.4;
  const text = opensWithLetter ? word.text.replace(/^[‘“'"](?=\p{L})/u, "") : word.text;
  return { ...checkedFigure({ ...word, text }, own, line), left, right, weight: weightOf(letters, line) };
}

/** Tesseract knows only roughly where a word begins and ends, so each is given the blots between the spaces round it. */
function placed(line: ScanLine, recognised: RecognisedWord[]): ScanWord[] {
  const blots = [...line.letters, ...line.marks].sort((a, b) => a.left - b.left);
  const gaps: Gap[] = [];
  let reached = blots[0]?.right ?? 0;
  blots.forEach((blot, index) => {
    if (blot.left >= reached) gaps.push({ index, from: reached, to: blot.left });
    reached = Math.max(reached, blot.right);
  });
  let first = 0;
  return recognised.flatMap((word, index) => {
    const start = recognised[index + 1]?.left;
    const fitness = ({ from, to }: Gap): number =>
      Math.min(to - from, line.low) * 3 - Math.max(0, (start ?? 0) - to, from - (start ?? 0));
    const [space] = gaps
      .filter((gap) => gap.index > first && fitness(gap) > -line.low)
      .sort((a, b) => fitness(b) - fitness(a));
    const own = blots.slice(first, start === undefined ? undefined : (space?.index ?? first));
    first += own.length;
    return partedAtGaps(word, own, line).map(([part, blots]) => onBlots(part, blots, line));
  });
}

/** A line with a doubtful word is read again in a looser frame, and each word keeps its surer reading. */
async function readLong(line: ScanLine, picture: Grey, recogniser: Recogniser): Promise<RecognisedWord[]> {
  const first = await recogniser.read(picture);
  if (first.every(({ confidence }) => confidence > DISPUTED)) return first;
  const second = await recogniser.read(linePicture(line, LOOSER_FRAME));
  const isSameWord = (word: RecognisedWord, index: number): boolean =>
    Math.abs(word.left - (first[index]?.left ?? 0)) < line.tall;
  if (second.length !== first.length || !second.every(isSameWord))
    return confidenceOf(second) > confidenceOf(first) ? second : first;
  return first.map((word, index) => {
    const other = second[index] as RecognisedWord;
    const surer = other.confidence > word.confidence ? other : word;
    return word.text === other.text ? surer : { ...surer, confidence: Math.min(surer.confidence, DISPUTED) };
  });
}

async function wordsOf(line: ScanLine, recogniser: Recogniser): Promise<RecognisedWord[]> {
  const isShort = line.letters.length <= SHORT_LINE && widthOf(line) < line.tall * SHORT_LINE;
  const [first, ...others] = [...line.letters, ...line.marks].sort((a, b) => a.left - b.left);
  const rest = boxAround(others);
  // A modifier's sign is surer by its shape than by OCR, which then reads only the figure.
  const sign = isShort && first && others.length > 0 && rest.left >= first.right && signOf(first, line, heightOf(rest));
  if (sign) {
    const figure = { ...line, left: rest.left, letters: others, marks: [], tall: heightOf(rest), foot: rest.bottom };
    const [word, ...more] = await wordsOf(figure, recogniser);
    if (word && /^\d/.test(word.text)) return [{ ...word, text: sign + word.text }, ...more];
  }
  const picture = linePicture(line);
  const words = await (isShort ? readShort(picture, recogniser) : readLong(line, picture, recogniser));
  return words.map((word) => ({ ...word, left: word.left + picture.left, right: word.right + picture.left }));
}

export async function readLine(line: ScanLine, recogniser: Recogniser): Promise<ReadLine> {
  // A bar by itself is a piece of a frame or of a table's line.
  return {
    ...line,
    words: placed(line, await wordsOf(line, recogniser)).filter(({ text }) => !/^[|{}\\]$/.test(text)),
  };
}
