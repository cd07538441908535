import { groupBy } from "#core/text/group.ts";

/** OCR printed `printed` where the page had `meant`. The rarer that is, the more it costs. */
export interface Confusion {
  printed: string;
  meant: string;
  cost: number;
}

type Misreadings = Record<string, Record<string, number>>;

// An engine without Polish drops a letter's mark, or takes the whole for a sign of like outline.
const MARKED_LETTERS: Misreadings = {
  ą: { a: 1.2, q: 0.5, g: 1, y: 4 },
  ć: { c: 1, "¢": 0.5, é: 1, "€": 1, l: 2, d: 3.5, t: 4 },
  ę: { e: 1.2, "¢": 1, g: 1.3, q: 2.5, é: 3 },
  ł: { l: 1, t: 1, f: 1.5, i: 2.5, h: 4, b: 4 },
  ń: { n: 1, ri: 1.5, fi: 2, ñ: 0.5, r: 3, i: 3, h: 3.5, d: 4, s: 4 },
  ó: { o: 1, é: 0.5, "6": 0.5, ò: 0.5, ö: 1, d: 1.5, i: 3, s: 4 },
  ś: { s: 1, $: 0.5, "§": 0.5, š: 0.5, é: 2, d: 3.5 },
  ź: { z: 1.2, ž: 0.5, é: 2.5, i: 2.5, d: 3.5, s: 3.5 },
  ż: { z: 1, ž: 0.5, "2": 2, i: 2.5, t: 3.5, d: 4 },
};

// Any engine confuses these in small or blurred type.
const PLAIN_LETTERS: Misreadings = {
  a: { o: 3 },
  b: { d: 4, h: 4 },
  c: { e: 3, "¢": 1 },
  e: { c: 3.5, o: 4, é: 2 },
  i: { l: 2.5, "1": 2 },
  j: { "]": 1, i: 3.5, f: 3.5, l: 3.5 },
  l: { i: 3, "1": 2 },
  m: { rn: 2.5 },
  o: { a: 4, "0": 1.5 },
  s: { $: 1.5, "5": 2 },
  t: { f: 4, i: 4 },
  u: { n: 3.5 },
  z: { "2": 1.5, a: 3.5, e: 4 },
};

const listed = (misreadings: Misreadings): Confusion[] =>
  Object.entries(misreadings).flatMap(([meant, costs]) =>
    Object.entries(costs).map(([printed, cost]) => ({ printed, meant, cost })),
  );

const marked = listed(MARKED_LETTERS);
const likely = marked.filter(({ printed, cost }) => printed.length === 1 && cost <= 3);
// Torn between two readings of a marked letter, an engine may print both: "ktoéry", "miec¢".
const doubled = likely.flatMap((first) =>
  likely
    .filter(({ meant }) => meant === first.meant)
    .map(({ printed, meant, cost }) => ({
      printed: first.printed + printed,
      meant,
      cost: Math.min(3, Math.max(first.cost, cost) + 1),
    })),
);

const BY_FIRST_SIGN = groupBy([...marked, ...doubled, ...listed(PLAIN_LETTERS)], ({ printed }) => printed.charAt(0));

/** The ways to read what stands at a place in a lower-case word, beginning with its face value. */
export function confusionsAt(word: string, at: number): Confusion[] {
  const sign = word.charAt(at);
  const others = BY_FIRST_SIGN.get(sign)?.filter(({ printed }) => word.startsWith(printed, at)) ?? [];
  return /[a-pr-uwyząćęłńóśźż]/.test(sign) ? [{ printed: sign, meant: sign, cost: 0 }, ...others] : others;
}
