import { middleX } from "#core/importer/boxes.ts";
import { LOWERED_DIGITS, RAISED_DIGITS, withDigits } from "#core/importer/raised-digits.ts";
import type { Stroke } from "#core/importer/read/page.ts";
import { styled } from "#core/importer/styled.ts";
import { usualSize, wordBox } from "./geometry.ts";
import type { PlacedWord } from "./model.ts";

const FRACTIONS = new Map([..."½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"].map((sign) => [sign.normalize("NFKC"), sign]));
/** Type below this share of its neighbour's size may be a mark, an index or half of a fraction. */
const SMALL = 0.86;

function reworded(word: PlacedWord, text: string, more: Partial<PlacedWord> = {}): PlacedWord {
  const changed = { ...word, ...styled(text, word.styles.charCodeAt(0)), ...more };
  return { ...changed, ...wordBox(changed) };
}

function fraction(numerator: PlacedWord, denominator: string, more: Partial<PlacedWord>): PlacedWord {
  const written = `${numerator.text}⁄${denominator}`;
  const sign = FRACTIONS.get(written);
  // Without a sign of its own, the numerator would run into a whole number in front of it.
  return reworded(numerator, sign ?? written.replace("⁄", "/"), { ...more, spaced: numerator.spaced || !sign });
}

/** Joins a numerator, a slash or a bar, and a denominator, if they begin at `index`. It gives how many words it took. */
function fractionAt(words: PlacedWord[], index: number, across: Stroke[]): [PlacedWord, number] | undefined {
  const [before, first, second, third] = [
    words[index - 1],
    words[index] as PlacedWord,
    words[index + 1],
    words[index + 2],
  ];
  if (!second || !/^\d{1,2}$/.test(first.text) || second.y - first.y < first.size * 0.2) return undefined;
  const touch = (one: PlacedWord, other: PlacedWord): boolean =>
    Math.abs(other.left - one.right) < first.size * 0.6 && Math.abs(other.y - one.y) < first.size;
  const size = Math.max(second.size, before && touch(before, first) ? before.size : 0);
  const joined = /^[/⁄](\d{1,2})$/.exec(second.text)?.[1];
  if (joined && touch(first, second)) return [fraction(first, joined, { right: second.right, y: second.y, size }), 2];
  if (/^[/⁄]$/.test(second.text) && third && touch(first, second) && touch(second, third)) {
    const [, digits, rest = ""] = /^(\d{1,2})(\D.*)?$/.exec(third.text) ?? [];
    const whole = digits && fraction(first, digits, { right: third.right, y: second.y, size });
    return whole ? [reworded(whole, whole.text + rest), 3] : undefined;
  }
  const isStacked =
    /^\d{1,2}$/.test(second.text) &&
    Math.abs(middleX(first) - middleX(second)) < first.size * 0.2 &&
    second.y - first.y < first.size * 1.7;
  const bar =
    isStacked &&
    across.find(
      ({ at, from, to }) =>
        at > first.y && at < second.y && from < middleX(first) && to > middleX(first) && to - from < first.size * 1.5,
    );
  if (!bar) return undefined;
  return [fraction(first, second.text, { left: bar.from, right: bar.to, y: bar.at + size * 0.3, size }), 2];
}

/** Sets a raised or lowered word on the baseline of the word that it stands by, so that it stays in its sentence. */
function onBaseline(word: PlacedWord, neighbours: (PlacedWord | undefined)[]): PlacedWord {
  const host = neighbours.find(
    (other) =>
      other &&
      word.size < other.size * SMALL &&
      word.size > other.size * 0.4 &&
      Math.max(word.left - other.right, other.left - word.right) < other.size * 0.6 &&
      other.y - word.y < other.size * 0.65 &&
      word.y - other.y < other.size * 0.35,
  );
  const rise = host ? (host.y - word.y) / host.size : 0;
  if (!host || (rise < 0.18 && rise > -0.07) || word.text.length > 6) return word;
  const text = withDigits(word.text, rise > 0 ? RAISED_DIGITS : LOWERED_DIGITS);
  return reworded(word, text, { y: host.y, size: host.size });
}

/** Gives a large initial letter back to the word that it begins. */
function withoutDropCaps(words: PlacedWord[]): PlacedWord[] {
  const textSize = usualSize(words);
  const changed = new Map<PlacedWord, PlacedWord[]>();
  const caps = words.filter(({ text, size }) => size > textSize * 1.8 && /^["“„‘]?\p{Lu}$/u.test(text));
  for (const cap of caps.slice(0, 50)) {
    const beside = words.filter(
      ({ left, y, size }) =>
        size < cap.size * 0.6 && Math.abs(left - cap.right) < size * 1.2 && y <= cap.y + 2 && y > cap.y - cap.size,
    );
    const [first] = beside.sort((one, other) => one.y - other.y);
    if (!first || (beside.length < 2 && !/^\p{Ll}/u.test(first.text))) continue;
    const initial = first.spaced && /^[AIOUWZ]$/.test(cap.text) ? `${cap.text} ` : cap.text;
    const styles = (first.styles[0] ?? "").repeat(initial.length) + first.styles;
    changed.set(cap, []).set(first, [{ ...first, text: initial + first.text, styles, left: cap.left }]);
  }
  return words.flatMap((word) => changed.get(word) ?? [word]);
}

/** Makes one word of the spaced dots that lead to a price or a page. */
function leaderAt(words: PlacedWord[], index: number): [PlacedWord, number] | undefined {
  const first = words[index] as PlacedWord;
  let end = index;
  while (/^[.·]$/.test(words[end]?.text ?? "") && words[end]?.y === first.y) end++;
  return end - index > 3 ? [reworded(first, "....", { right: words[end - 1]?.right }), end - index] : undefined;
}

/** Brings fractions, note marks, indices and drop caps into their lines. The words are in the order of drawing. */
export function inTheirLines(source: PlacedWord[], across: Stroke[]): PlacedWord[] {
  const words: PlacedWord[] = [];
  for (let index = 0; index < source.length; ) {
    const [word, taken] = fractionAt(source, index, across) ??
      leaderAt(source, index) ?? [source[index] as PlacedWord, 1];
    words.push(word);
    index += taken;
  }
  return withoutDropCaps(words).map((word, index, all) => onBaseline(word, [all[index - 1], all[index + 1]]));
}
