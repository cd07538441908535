import type { SourceLine } from "#core/importer/line.ts";
import { BOLD, ITALIC } from "#core/importer/styled.ts";
import { groupBy } from "#core/text/group.ts";
import { isMostlyCapitals } from "./headings.ts";

/** How a line is set, beside the book's ordinary text. */
export interface TypeLook {
  /** Its size as a multiple of the text's. */
  scale: number;
  /** The size was measured on a picture of the page, so it may be a sixth off. */
  isMeasured: boolean;
  isBold: boolean;
  isItalic: boolean;
  isCapitals: boolean;
  isCentred: boolean;
  /** Set where it is not the text's own. */
  family?: string;
  colour?: string;
}

/** In characters. A page with less does not show how large its own text is. */
const FULL_PAGE = 400;

/** Above this, sizes rank headings alone: a designer sets one title in capitals and the next not, and means nothing by it. */
const DISPLAY_SCALE = 1.35;

const heightOf = ({ box }: SourceLine): number => (box ? box[3] - box[1] : 0);

function shareIn({ text, styles }: SourceLine, style: number): number {
  let [letters, styled] = [0, 0];
  for (const { index } of text.matchAll(/\p{L}|(?<=\p{L}.{1,40})\d/gu)) {
    letters++;
    if (styles.charCodeAt(index) & style) styled++;
  }
  return letters === 0 ? 0 : styled / letters;
}

/** The value that most of the lines' characters have. */
function commonest<Value>(lines: SourceLine[], read: (line: SourceLine) => Value): Value | undefined {
  const counts = new Map<Value, number>();
  for (const line of lines) counts.set(read(line), (counts.get(read(line)) ?? 0) + line.text.length);
  return [...counts].sort((first, second) => second[1] - first[1])[0]?.[0];
}

function middleSize(lines: SourceLine[]): number {
  const wrapped = lines.filter(({ full }) => full);
  const sorted = (wrapped.length > 2 ? wrapped : lines).toSorted(
    (first, second) => (first.type?.size ?? 0) - (second.type?.size ?? 0),
  );
  let left = sorted.reduce((sum, { text }) => sum + text.length, 0) / 2;
  for (const { text, type } of sorted) {
    left -= text.length;
    if (left <= 0) return type?.size ?? 0;
  }
  return 0;
}

/** The first letters of a font's name are the same for its bold and italic. */
const familyOf = ({ type }: SourceLine): string | undefined => /^[a-z]{2,4}/i.exec(type?.font ?? "")?.[0].toLowerCase();

/** Near-blacks, and the white of text on a dark panel, are all plain ink. */
function inkOf({ type }: SourceLine): string | undefined {
  const channels = [1, 3, 5].map((at) => Number.parseInt(type?.colour?.slice(at, at + 2) ?? "0", 16));
  return Math.max(...channels) - Math.min(...channels) < 32 ? undefined : type?.colour;
}

/** Gives the look of any of these lines. */
export function typeLooks(lines: SourceLine[]): (line: SourceLine) => TypeLook {
  const typeset = lines.filter(({ type }) => type);
  const prose = typeset.filter(({ role }) => !role);
  const size = middleSize(prose.filter(({ full }) => full).length > 2 ? prose : typeset) || 1;
  const [family, ink] = [commonest(prose, familyOf), commonest(prose, inkOf)];
  const isTextBold = commonest(prose, ({ styles }) => styles.charCodeAt(styles.length >> 1) & BOLD) === BOLD;
  // Photos of one book are taken from different distances.
  const pageSizes = new Map<number, number>();
  const measured = prose.filter(({ type }) => !type?.font);
  for (const [page, own] of groupBy(measured, ({ page }) => page))
    if (own.reduce((sum, { text }) => sum + text.length, 0) > FULL_PAGE) pageSizes.set(page, middleSize(own));

  const pageProse = groupBy(prose, ({ page }) => page);
  /** A heading may go on in smaller type, as with a remark in brackets. Its height then tells the size of its largest words. */
  const sizeOf = (line: SourceLine): number => {
    const own = line.type?.size ?? 0;
    const usual =
      own > size * DISPLAY_SCALE && line.type?.font
        ? pageProse.get(line.page)?.find(({ full, gap }) => full && gap === 0)
        : undefined;
    const byHeight = usual ? (heightOf(line) / heightOf(usual)) * (usual.type?.size ?? 0) : 0;
    return Number.isFinite(byHeight) && byHeight > own * 1.4 && line.text.includes(" (") ? byHeight : own;
  };

  return (line) => ({
    scale: sizeOf(line) / (pageSizes.get(line.page) ?? size),
    isMeasured: !line.type?.font,
    isBold: !isTextBold && shareIn(line, BOLD) > 0.9,
    isItalic: shareIn(line, ITALIC) > 0.9,
    isCapitals: isMostlyCapitals(line.text),
    isCentred: !!line.type?.isCentred,
    family: familyOf(line) === family ? undefined : familyOf(line),
    colour: inkOf(line) === ink ? undefined : inkOf(line),
  });
}

export function isLargeType({ scale, isMeasured }: TypeLook): boolean {
  return scale >= (isMeasured ? 1.25 : 1.12);
}

/** The two are set alike, as the lines of one heading are. */
export function looksAlike(one: TypeLook, other: TypeLook): boolean {
  const ratio = Math.max(one.scale, other.scale) / Math.min(one.scale, other.scale);
  return (
    ratio < (one.isMeasured ? 1.25 : 1.06) &&
    isLargeType(one) === isLargeType(other) &&
    one.isBold === other.isBold &&
    one.family === other.family &&
    one.colour === other.colour
  );
}

/** The level of each of a book's headings, from 1: by size, then by face, capitals, weight, colour and centring. */
export function levelsOf(looks: TypeLook[]): number[] {
  const steps = new Map<number, number>();
  // The sizes that are used most come first, and each takes in those that differ from it by a designer's nudge.
  const sizes = [...groupBy(looks, ({ scale }) => scale).values()].sort((one, other) => other.length - one.length);
  const usual: number[] = [];
  for (const [{ scale, isMeasured }] of sizes as [TypeLook][]) {
    const near = usual.find((size) => Math.max(size / scale, scale / size) < (isMeasured ? 1.22 : 1.075));
    if (near === undefined) usual.push(scale);
    steps.set(scale, near ?? scale);
  }
  const stepOf = (look: TypeLook): number => (look.isMeasured && !isLargeType(look) ? 1 : (steps.get(look.scale) ?? 1));
  const emphasisOf = (look: TypeLook): number => {
    const marks = [look.family, look.isCapitals && look.scale < DISPLAY_SCALE, look.isBold, look.colour];
    const weight = marks.reduce((sum, mark) => sum * 2 + (mark ? 1 : 0), 0);
    return look.scale < DISPLAY_SCALE ? weight * 2 + (look.isItalic ? 0 : 1) : 0;
  };
  const weights = looks.map((look) => Math.round(stepOf(look) * 100) * 100 + emphasisOf(look) * 2);
  // A wide heading fills its column and is not seen as centred, so centring ranks only short ones in the text's size.
  for (const [, peers] of groupBy(looks.keys(), (index) => weights[index])) {
    const centred = peers.filter((index) => looks[index]?.isCentred && !isLargeType(looks[index]));
    if (centred.length > 2 && centred.length * 2 < peers.length && centred[0] === peers[0])
      for (const index of centred) weights[index] = (weights[index] ?? 0) + 1;
  }
  const order = [...new Set(weights)].sort((first, second) => second - first);
  return weights.map((weight) => order.indexOf(weight) + 1);
}
