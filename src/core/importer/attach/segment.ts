import { evidenceFor } from "./evidence.ts";
import type { Fragment } from "./fragments.ts";

/** One of our rules, as it is compared with the document. */
export interface MatchTarget {
  text: string;
  sections: string[];
}

/** Neighbouring fragments that read as the source of one rule. */
export interface FragmentRun {
  rule: number;
  fragments: Fragment[];
}

/** What it costs, in the fragments of the evidence, to pass to another rule inside an entry and between entries. */
const SWITCH_COST = { inside: 8, between: 3 };
/** Our rules mostly follow the book's order, which tells apart two that differ only in a few figures. */
const NEXT_RULE_BONUS = 3;
/** A section number counts for less on a short fragment, or it would outweigh the words in a table read as many scraps. */
const SECTION_WEIGHT = 6;
const CHARACTERS_PER_WEIGHT = 20;

/** 1 when the two share a section, -1 when both are numbered and do not, and otherwise 0. */
export function sectionAgreement(ours: string[], theirs: string[]): number {
  if (ours.length === 0 || theirs.length === 0) return 0;
  return ours.some((section) => theirs.includes(section)) ? 1 : -1;
}

/** The best reading of the document so far that ends in a given state: its last run, and the reading before that. */
interface Path {
  rule: number;
  start: number;
  before?: Path;
}

function bestOf(scores: number[]): number {
  return scores.reduce((best, score, state) => (score > (scores[best] ?? 0) ? state : best), 0);
}

/**
 * Cuts the document into runs, each the source of one rule or of none, by the Viterbi algorithm. A short paragraph
 * such as "Ignore the last sentence." says little by itself, and goes with its neighbours because a switch has a cost.
 */
export function assignFragments(fragments: Fragment[], targets: MatchTarget[]): FragmentRun[] {
  const evidenceOf = evidenceFor(
    targets.map(({ text }) => text),
    fragments.map(({ text }) => text),
  );
  const none = targets.length;
  let scores = Array.from({ length: none + 1 }, () => 0);
  let paths: Path[] = scores.map((_, rule) => ({ rule, start: 0 }));

  for (const [start, fragment] of fragments.entries()) {
    const evidence = evidenceOf(fragment.text);
    const cost = fragment.opens ? SWITCH_COST.between : SWITCH_COST.inside;
    const sectionWeight = Math.min(SECTION_WEIGHT, fragment.text.length / CHARACTERS_PER_WEIGHT);
    const best = bestOf(scores);
    const steps = scores.map((staying, rule) => {
      const fromBest = (scores[best] ?? 0) - cost;
      const fromPrevious = rule === none ? -Infinity : (scores[rule - 1] ?? -Infinity) - cost + NEXT_RULE_BONUS;
      const switching = Math.max(fromBest, fromPrevious);
      const before = paths[fromPrevious > fromBest ? rule - 1 : best];
      const agreement = sectionAgreement(targets[rule]?.sections ?? [], fragment.sections);
      return {
        score: Math.max(staying, switching) + (evidence[rule] ?? 0) + agreement * sectionWeight,
        path: switching > staying ? { rule, start, before } : (paths[rule] as Path),
      };
    });
    scores = steps.map(({ score }) => score);
    paths = steps.map(({ path }) => path);
  }

  const runs: FragmentRun[] = [];
  let end = fragments.length;
  for (let path = paths[bestOf(scores)]; path; path = path.before) {
    if (path.rule !== none && path.start < end)
      runs.push({ rule: path.rule, fragments: fragments.slice(path.start, end) });
    end = path.start;
  }
  return runs.reverse();
}
