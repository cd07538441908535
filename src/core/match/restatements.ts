import { groupBy } from "#core/text/group.ts";
import { evidenceFor, likenessFor } from "./restatement-evidence.ts";

/** A paragraph, list item or table of the document that our rules restate. */
export interface SourcePiece {
  text: string;
  sections: string[];
  /** An entry or a heading begins here. */
  opens: boolean;
}

/** One of our rules, as it is compared with the document. */
export interface MatchTarget {
  text: string;
  sections: string[];
}

/** Neighbouring fragments that read as the source of one rule. */
export interface FragmentRun<Piece extends SourcePiece> {
  rule: number;
  fragments: Piece[];
}

/** What it costs, in the fragments of the evidence, to pass to another rule inside an entry and between entries. */
const SWITCH_COST = { inside: 8, between: 3 };
/** Our rules mostly follow the book's order, which tells apart two that differ only in a few figures. */
const NEXT_RULE_BONUS = 3;
/** A section number counts for less on a short fragment, or it would outweigh the words in a table read as many scraps. */
const SECTION_WEIGHT = 6;
const CHARACTERS_PER_WEIGHT = 20;

/** 1 when the two share a section, -1 when both are numbered and do not, and otherwise 0. */
function sectionAgreement(ours: string[], theirs: string[]): number {
  if (ours.length === 0 || theirs.length === 0) return 0;
  return ours.some((section) => theirs.includes(section)) ? 1 : -1;
}

/** The best reading of the document so far that ends in a given state: its last run, and the reading before that. */
interface Path {
  rule: number;
  start: number;
  before?: Path;
}

type Evidence = ReturnType<typeof evidenceFor>;

function bestOf(scores: number[]): number {
  return scores.reduce((best, score, state) => (score > (scores[best] ?? 0) ? state : best), 0);
}

/**
 * Cuts the document into runs, each the source of one rule or of none, by the Viterbi algorithm. A short paragraph
 * such as "Ignore the last sentence." says little by itself, and goes with its neighbours because a switch has a cost.
 */
function assignFragments<Piece extends SourcePiece>(
  fragments: Piece[],
  targets: MatchTarget[],
  evidenceOf: Evidence,
): FragmentRun<Piece>[] {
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

  const runs: FragmentRun<Piece>[] = [];
  let end = fragments.length;
  for (let path = paths[bestOf(scores)]; path; path = path.before) {
    if (path.rule !== none && path.start < end)
      runs.push({ rule: path.rule, fragments: fragments.slice(path.start, end) });
    end = path.start;
  }
  return runs.reverse();
}

/** The least likeness at which a match is sure, where the sections differ, are unknown and agree. */
const SURE = [0.35, 0.25, 0.2];
/** A further passage for a rule must be this much as alike as its best one. */
const SECOND_BEST = 0.6;
/** Of two passages that are nearly as alike and differ in figures, such as a table and its twin at another level, either may be the rule's. */
const RIVAL = 0.85;
/** A fragment is another rule's if the evidence for that one leads by so much. A passage may have only a small share of them. */
const FOREIGN = { lead: 3, share: 0.15 };

export function sectionsOfRun(run: FragmentRun<SourcePiece>): string[] {
  return [...new Set(run.fragments.flatMap(({ sections }) => sections))];
}

function figuresOf({ fragments }: FragmentRun<SourcePiece>): string {
  return [...new Set(fragments.flatMap(({ text }) => text.match(/\d+/g) ?? []))].sort().join();
}

/** A damaged scan runs its columns into one another, so a passage may hold the lines of several rules. */
function isMixed({ rule, fragments }: FragmentRun<SourcePiece>, targets: MatchTarget[], evidenceOf: Evidence): boolean {
  const foreign = fragments.filter(({ text, sections }) => {
    const evidence = evidenceOf(text);
    const least = Math.max(0, evidence[rule] ?? 0) + FOREIGN.lead;
    return evidence.some(
      (value, other) => value > least && sectionAgreement(targets[other]?.sections ?? [], sections) >= 0,
    );
  });
  const lengthOf = (some: SourcePiece[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
  return lengthOf(foreign) > FOREIGN.share * lengthOf(fragments);
}

/** The passages of a document that the rules surely restate. A rule whose passage is in doubt gets none. */
export function findRestated<Piece extends SourcePiece>(
  fragments: Piece[],
  targets: MatchTarget[],
): FragmentRun<Piece>[] {
  const texts = targets.map(({ text }) => text);
  const evidenceOf = evidenceFor(
    texts,
    fragments.map(({ text }) => text),
  );
  const likenessOf = likenessFor(texts);
  const scored = assignFragments(fragments, targets, evidenceOf).map((run) => {
    const sections = sectionsOfRun(run);
    const likeness = likenessOf(run.rule, run.fragments.map(({ text }) => text).join("\n"));
    return { run, sections, likeness, agreement: sectionAgreement(targets[run.rule]?.sections ?? [], sections) };
  });
  const byRule = groupBy(
    scored.toSorted((one, other) => other.likeness - one.likeness),
    ({ run }) => run.rule,
  );
  return scored
    .filter(({ run, sections, likeness, agreement }) => {
      const [best, second] = byRule.get(run.rule) ?? [];
      const isRivalled =
        best && second && second.likeness >= RIVAL * best.likeness && figuresOf(best.run) !== figuresOf(second.run);
      if (isRivalled && second.agreement >= best.agreement && sectionAgreement(best.sections, second.sections) >= 0)
        return false;
      // A second passage is mostly an example or a neighbour, unless it stands under another of the rule's sections.
      const isFurther = agreement > 0 && sectionAgreement(best?.sections ?? [], sections) < 0;
      if (best?.run !== run && !(isFurther && likeness >= SECOND_BEST * (best?.likeness ?? 0))) return false;
      return likeness >= (SURE[agreement + 1] ?? 1) && !isMixed(run, targets, evidenceOf);
    })
    .map(({ run }) => run);
}
