import type { PageWord } from "#core/importer/read/page.ts";
import { BOLD } from "#core/importer/styled.ts";
import { append } from "#core/text/group.ts";
import type { Glyph } from "./painting.ts";

/** The distances here are in type sizes. A wider gap than this parts two words. */
const WIDEST_KERN = 0.14;
/** Up to this, even spacing is tracking whatever it parts, since a space would be wider. */
const SLIGHT_TRACKING = 0.2;
const WIDEST_TRACKING = 0.8;
const FARTHEST_SHADOW = 0.3;
const FARTHEST_MOCK_BOLD = 0.07;
const VOWELS = /[aeiouyąęóäöüéèàáíú]/gi;
const LETTER = /^\p{L}/u;
/** TeX and its kin draw an accent as a glyph of its own. */
const ACCENTS = new Map(
  Object.entries({
    "´": "\u0301",
    "`": "\u0300",
    "¨": "\u0308",
    ˆ: "\u0302",
    "˜": "\u0303",
    ˇ: "\u030C",
    "˘": "\u0306",
    "˙": "\u0307",
    "˚": "\u030A",
    "˝": "\u030B",
    "¸": "\u0327",
    "˛": "\u0328",
  }),
);

/** Glyphs that touch. */
export type GlyphWord = [Glyph, ...Glyph[]];

const gapBetween = (one: Glyph, next: Glyph): number => (next.left - one.right) / Math.max(one.run.size, next.run.size);
const rightOf = (word: GlyphWord): number => (word.at(-1) as Glyph).right;
const textOf = (glyphs: Glyph[]): string => glyphs.reduce((text, glyph) => text + glyph.text, "");

function accented(letter: Glyph, accent: Glyph): Glyph | undefined {
  const mark = ACCENTS.get(accent.text);
  if (!mark || !LETTER.test(letter.text) || ACCENTS.has(letter.text)) return undefined;
  const middle = (accent.left + accent.right) / 2;
  if (middle < letter.left || middle > letter.right || Math.abs(accent.y - letter.y) > letter.run.size / 2)
    return undefined;
  return { ...letter, text: (letter.text.replace("ı", "i") + mark).normalize("NFC") };
}

/** A copy that is moved by a hair makes a mock bold face. One that is moved further is a shadow. */
function thickens(under: Glyph, over: Glyph): boolean {
  const shift = Math.hypot(over.left - under.left, over.y - under.y) / over.run.size;
  return under.run.colour === over.run.colour && shift > 0.005 && shift < FARTHEST_MOCK_BOLD;
}

/** The one glyph that two make, if the second is drawn on the first. */
function merged(last: Glyph, glyph: Glyph): Glyph | undefined {
  if (glyph.left >= last.right || glyph.run.angle !== last.run.angle) return undefined;
  const isCopy =
    glyph.text === last.text &&
    Math.abs(glyph.left - last.left) < (glyph.right - glyph.left) * 0.4 &&
    Math.abs(glyph.y - last.y) < glyph.run.size * FARTHEST_SHADOW;
  const one = isCopy
    ? { ...glyph, style: glyph.style | (last.style & BOLD) | (thickens(last, glyph) ? BOLD : 0) }
    : (accented(last, glyph) ?? accented(glyph, last));
  return one && { ...one, spaced: last.spaced };
}

function continues(last: Glyph, glyph: Glyph): boolean {
  const [{ size, angle }, before] = [glyph.run, last.run];
  if (angle !== before.angle || Math.abs(glyph.y - last.y) > Math.min(size, before.size) * 0.1) return false;
  const gap = gapBetween(last, glyph);
  if (gap < (glyph.run === last.run ? -0.6 : -0.35) || gap > WIDEST_TRACKING * 2) return false;
  if ((glyph.symbol || last.symbol) && !(glyph.symbol && last.symbol && glyph.run.spellsWords)) return false;
  if (Math.abs(size - before.size) <= size * 0.1) return true;
  // Small capitals are often just capitals in a smaller size.
  return Math.min(size, before.size) > Math.max(size, before.size) * 0.6 && /^\p{Lu}+$/u.test(last.text + glyph.text);
}

/** Glyphs that follow each other on one baseline, with no more than a wide space between them. */
function stretchesOf(glyphs: Glyph[]): GlyphWord[] {
  const stretches: GlyphWord[] = [];
  let stretch: GlyphWord | undefined;
  for (const glyph of glyphs) {
    const last = stretch?.at(-1);
    const one = last && merged(last, glyph);
    if (stretch && one) stretch[stretch.length - 1] = one;
    else if (stretch && last && continues(last, glyph)) stretch.push(glyph);
    else {
      stretch = [glyph];
      stretches.push(stretch);
    }
  }
  return stretches;
}

/** The even spacing of a letter-spaced heading. Figures and a table's initials that stand apart have none. */
function trackingOf(glyphs: Glyph[]): { tracking: number; isTyped: boolean } {
  const none = { tracking: 0, isTyped: false };
  const gaps: number[] = [];
  let tight = 0;
  for (let index = 1; index < glyphs.length; index++) {
    const gap = gapBetween(glyphs[index - 1] as Glyph, glyphs[index] as Glyph);
    if (gap < 0.04 && ++tight > glyphs.length / 8) return none;
    gaps.push(gap);
  }
  const tracking = gaps.sort((one, other) => one - other)[Math.floor(gaps.length / 3)] ?? 0;
  const isTyped = glyphs.every(({ spaced }, index) => spaced || index === 0);
  if (tracking <= SLIGHT_TRACKING && !isTyped) return { tracking, isTyped };
  const text = textOf(glyphs);
  const [letters, vowels] = [text.match(/\p{L}/gu)?.length ?? 0, text.match(VOWELS)?.length ?? 0];
  const isWord = letters >= (isTyped ? 4 : 3) && letters > text.length / 2 && vowels >= letters * 0.2;
  const isEven = (gaps[0] ?? 0) > tracking - 0.2;
  const isAlphabet = "abcdefghijklmnopqrstuvwxyz".includes(text.toLowerCase());
  return isWord && isEven && !isAlphabet && tracking <= WIDEST_TRACKING ? { tracking, isTyped } : none;
}

function cut(glyphs: Glyph[], isBreak: (last: Glyph, glyph: Glyph) => boolean): GlyphWord[] {
  const parts: GlyphWord[] = [];
  glyphs.forEach((glyph, index) => {
    const last = glyphs[index - 1];
    if (last && !isBreak(last, glyph)) parts.at(-1)?.push(glyph);
    else parts.push([glyph]);
  });
  return parts;
}

function wordsOfStretch(stretch: GlyphWord): GlyphWord[] {
  const { tracking, isTyped } = trackingOf(stretch);
  return cut(stretch, (last, glyph) => {
    const gap = gapBetween(last, glyph) - tracking;
    // A space that is drawn and then taken back parts nothing. A scan's widths are too rough to tell.
    if (glyph.spaced && !isTyped && (Math.abs(gap) > 0.03 || glyph.run.isInvisible)) return true;
    return gap > WIDEST_KERN + tracking * 0.1;
  });
}

/** Of words that are printed over each other, as shadows and outlines are, the uppermost is kept, in the place of the first. */
function withoutCopies(words: GlyphWord[]): GlyphWord[] {
  const ROW = 4;
  const rows = new Map<number, GlyphWord[]>();
  const copies = new Set<GlyphWord>();
  const places = new Map<GlyphWord, number>();
  const kept: GlyphWord[] = [];
  const repeats = (part: GlyphWord, whole: GlyphWord): Glyph | undefined => {
    const [head] = part;
    const reach = Math.min(head.run.size * FARTHEST_SHADOW, (rightOf(part) - head.left) * 0.6);
    const start = whole.findIndex(({ text, left }) => text === head.text && Math.abs(left - head.left) <= reach);
    const isSame = start >= 0 && part.every(({ text }, index) => whole[start + index]?.text === text);
    return isSame ? whole[start] : undefined;
  };
  for (const word of words) {
    const [{ left, y, run }] = word;
    const right = rightOf(word);
    const reach = Math.min(run.size, 100) * FARTHEST_SHADOW;
    for (let row = Math.floor((y - reach) / ROW); row <= (y + reach) / ROW; row++) {
      // A row is looked through only so far back, so that a page full of labels takes no quadratic time.
      const earlier = rows.get(row) ?? [];
      for (let index = Math.max(0, earlier.length - 500); index < earlier.length; index++) {
        const other = earlier[index] as GlyphWord;
        const [head] = other;
        if (head.left >= right || rightOf(other) <= left || Math.abs(head.y - y) > reach || copies.has(other)) continue;
        if (head.run.angle !== run.angle || Math.abs(head.run.size - run.size) > run.size * 0.2) continue;
        const over = repeats(other, word);
        // Flattening a page draws pieces of its text again, as clips that have no colour.
        if ((!over || !run.colour) && repeats(word, other)) copies.add(word);
        if (!over || copies.has(word)) continue;
        copies.add(other);
        if (!places.has(word)) places.set(word, places.get(other) ?? kept.length);
        word[0].spaced ||= over === word[0] && head.spaced;
        if (thickens(head, over) || head.style & BOLD) for (const glyph of word) glyph.style |= BOLD;
      }
    }
    if (copies.has(word)) continue;
    if (!places.has(word)) places.set(word, kept.length);
    kept[places.get(word) as number] = word;
    append(rows, Math.floor(y / ROW), word);
  }
  return kept.filter((word) => !copies.has(word));
}

export function gatherWords(glyphs: Glyph[]): GlyphWord[] {
  return withoutCopies(stretchesOf(glyphs).flatMap(wordsOfStretch));
}

export function pageWord(glyphs: GlyphWord): PageWord {
  const [{ left, y, spaced, symbol, run }] = glyphs;
  const word: PageWord = {
    text: "",
    styles: "",
    left,
    right: left,
    y,
    size: 0,
    spaced,
    font: run.font,
    colour: run.colour,
  };
  for (const glyph of glyphs) {
    word.text += glyph.text;
    word.styles += String.fromCharCode(glyph.style).repeat(glyph.text.length);
    word.right = Math.max(word.right, glyph.right);
    word.size = Math.max(word.size, glyph.run.size);
  }
  // A heading that is styled in capitals keeps them. Small capitals, which come as a jumble of both cases, do not.
  if (
    glyphs.some((glyph) => glyph.isDrawnCapital) &&
    glyphs.every(({ text, isDrawnCapital }) => isDrawnCapital || !/\p{Ll}/u.test(text))
  )
    word.text = word.text.toUpperCase();
  if (run.angle) word.angle = run.angle;
  if (run.tag) word.tag = run.tag;
  if (symbol) word.symbol = glyphs.map((glyph) => glyph.symbol).join(" ");
  return word;
}
