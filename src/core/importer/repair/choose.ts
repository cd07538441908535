import type { WordReading } from "./readings.ts";

/** How much something speaks for a reading, in the units of cost. */
export type Support = (reading: WordReading) => number;

const MARGIN = 0.75;

/** The shorter a word, the likelier that some reading fits it by chance. */
const allowance = (length: number): number => Math.min(5, 0.75 * length - 1.25);

/** The best reading with those that are nearly as good, or none if the best is far-fetched. */
export function likeliest(
  readings: WordReading[],
  evidence: Support = () => 0,
  grammar: Support = () => 0,
): WordReading[] {
  // The document can speak for a word, but not for one of its endings: "spełnił" elsewhere is no case for "spełnią".
  const byStem = new Map<string, number>();
  const stemOf = ({ word }: WordReading): string => word.slice(0, Math.max(4, word.length - 1));
  for (const reading of readings)
    byStem.set(stemOf(reading), Math.max(byStem.get(stemOf(reading)) ?? 0, evidence(reading)));
  const rankOf = (reading: WordReading): number => reading.cost - (byStem.get(stemOf(reading)) ?? 0) - grammar(reading);
  const ranked = readings.toSorted((first, second) => rankOf(first) - rankOf(second));
  const [best] = ranked;
  if (!best || best.cost - evidence(best) - grammar(best) / 2 > allowance(best.word.length)) return [];
  return ranked.filter((reading) => rankOf(reading) - rankOf(best) < MARGIN);
}

/** The reading that is both plausible and clearly better than the next, if there is one. */
export function choose(readings: WordReading[], evidence: Support, grammar?: Support): WordReading | undefined {
  const [best, rival] = likeliest(readings, evidence, grammar);
  return rival ? undefined : best;
}
