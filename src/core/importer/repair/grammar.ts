import type { WordReading } from "./readings.ts";

/** The words of the same phrase on either side of one, in lower case and nearest first. */
export interface Neighbours {
  before: string[];
  after: string[];
}

const TAKES_INFINITIVE =
  /^(?:mo[zż](?:e|esz|na)|mog[aągq]|musi|musz[aągq]|nale[zż]y|trzeba|wolno|powin\p{L}+|a?by|[zż]eby|zamiast)$/u;
const TAKES_INSTRUMENTAL = /^(?:ze?|przed|pod|nad|poza|(?:po)?mi[eę]dzy)$/;
// These end like a noun or an adjective and agree with neither.
const VERB_OR_PRONOUN = /^(?:się|są|.*ją|mogą|będą|muszą)$/;
const FIT = 2;
const INFINITIVE_FIT = 3;

/**
 * OCR damages Polish endings most, and the dictionary allows both "wybrać" and "wybrał", "każda" and "każdą". This is
 * how much the neighbours speak for a reading's ending, in the units of cost.
 */
export function fitOf({ word, lemmas }: WordReading, { before, after }: Neighbours): number {
  if (word.endsWith("ć")) {
    const verb = before.find((other) => other.endsWith("ć") || TAKES_INFINITIVE.test(other));
    return verb && !verb.endsWith("ć") ? INFINITIVE_FIT : 0;
  }
  if (!/[ąę]$/.test(word)) return 0;
  // Rules are not written in the first person.
  if (lemmas.some((lemma) => /[ćc]$/.test(lemma)) && !lemmas.some((lemma) => lemma.endsWith("a")))
    return word.endsWith("ę") ? -FIT : 0;
  const [previous = "", next = ""] = [before[0], after[0]].map((other = "") => other.replace(VERB_OR_PRONOUN, ""));
  if (TAKES_INSTRUMENTAL.test(previous)) return word.endsWith("ą") ? FIT : 0;
  const isAdjective = lemmas.some((lemma) => /[yi]$/.test(lemma));
  return previous.endsWith("ą") || (isAdjective && /[ąę]$/.test(next)) ? FIT : 0;
}
