import { append } from "#core/text/group.ts";
import { keyOf, wordsOf } from "#core/text/words.ts";

/** Polish inflects at the end of a word, so its first letters stand in for a stem. */
const STEM_LENGTH = 5;
/** The share of a passage's words that its restatement is expected to account for. */
const RESTATED = 0.5;
/** In a text of fewer words than this, a word that is rare in the language would seem common. */
const SMALLEST_SAMPLE = 2000;

function stemsOf(text: string): string[] {
  return wordsOf(text).map((word) => keyOf(word.text).slice(0, STEM_LENGTH));
}

function countsOf(stems: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return counts;
}

/**
 * Gives, for a piece of the document, the logarithm of how much likelier its words are if it is the source of each rule
 * than if it is the source of none. A rare word that the rule has too counts for it; any word that it lacks, against.
 */
export function evidenceFor(ruleTexts: string[], documentTexts: string[]): (text: string) => Float64Array {
  const rules = ruleTexts.map(stemsOf);
  const everything = [...rules, ...documentTexts.map(stemsOf)].flat();
  const overall = countsOf(everything);
  const sample = Math.max(everything.length, SMALLEST_SAMPLE);
  const gains = new Map<string, { rule: number; gain: number }[]>();
  for (const [rule, stems] of rules.entries()) {
    for (const [stem, count] of countsOf(stems)) {
      const lift = count / stems.length / ((overall.get(stem) ?? 1) / sample);
      append(gains, stem, { rule, gain: Math.log(1 + (RESTATED / (1 - RESTATED)) * lift) });
    }
  }
  return (text) => {
    const stems = stemsOf(text);
    const evidence = new Float64Array(rules.length).fill(stems.length * Math.log(1 - RESTATED));
    for (const stem of stems) {
      for (const { rule, gain } of gains.get(stem) ?? []) evidence[rule] = (evidence[rule] ?? 0) + gain;
    }
    return evidence;
  };
}

/**
 * Gives the cosine of a rule's and a passage's stems, rare ones counting most. Unlike the likeness of two editions it
 * looks for no shared phrases, since a restatement has none.
 */
export function likenessFor(ruleTexts: string[]): (rule: number, text: string) => number {
  const rules = ruleTexts.map((text) => new Set(stemsOf(text)));
  const holders = countsOf(rules.flatMap((stems) => [...stems]));
  const weigh = (stems: Iterable<string>): number =>
    [...stems].reduce((sum, stem) => sum + Math.log(1 + rules.length / (holders.get(stem) ?? 1)), 0);
  return (rule, text) => {
    const ours = rules[rule] ?? new Set();
    const theirs = new Set(stemsOf(text));
    return weigh([...theirs].filter((stem) => ours.has(stem))) / Math.sqrt(weigh(ours) * weigh(theirs)) || 0;
  };
}
