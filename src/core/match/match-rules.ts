import { plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { slugOf } from "#core/text/fold.ts";
import { groupBy } from "#core/text/group.ts";
import { lacksHeading } from "#core/text/lacks-heading.ts";
import { oneToOne, type SimilarPair, similarityOf } from "./similarity.ts";

/** As much of a rule as comparing editions needs. */
export type ComparedRule = Pick<Rule, "id" | "title" | "sections" | "body" | "erratum">;

/** As much of a rule as telling it from others needs. */
export interface RuleWording {
  /** Left out where ids say nothing, as between a saved document and a fresh draft. */
  id?: string;
  title: string;
  sections: string[];
  text: string;
}

function ruleWording({ id, title, sections, body }: ComparedRule): RuleWording {
  return { id, title, sections, text: plainText(body) };
}

/** A likeness that is believed on its own, if it also leads every rival by the margin. */
const CERTAIN = 0.6;
const MARGIN = 0.15;
/** What the words and the hints below must add up to. */
const ENOUGH = 0.45;
/** No sum of hints pairs rules whose words have less in common than this. */
const LEAST_LIKENESS = 0.12;
const HINTS = { title: 0.1, rareTitle: 0.15, neighbour: 0.1, next: 0.1 };
/** How far a neighbour may stand. */
const REACH = [1, 2, 3];
/** Each round's matches are neighbours for the next; a fixed number keeps the time linear. */
const ROUNDS = [0.9, 0.75, ENOUGH, ENOUGH];

/**
 * An id may spell a section number, or count a repeated title as an import does (`ruch`, `ruch-2`).
 * In the next edition such an id may name another rule.
 */
function permanentIds(rules: RuleWording[]): Set<string | undefined> {
  const ids = rules.flatMap(({ id }) => id ?? []);
  const repeated = new Set(ids.map((id) => /^(.*)-\d+$/.exec(id)?.[1]));
  return new Set(ids.filter((id) => !/\d/.test(id) && !repeated.has(id)));
}

/** Pairs equal keys in order, where both lists hold a key equally often. */
function sameKeys(firsts: (string | undefined)[], seconds: (string | undefined)[]): SimilarPair[] {
  const places = groupBy([...seconds.keys()], (index) => seconds[index]);
  return [...groupBy([...firsts.keys()], (index) => firsts[index])].flatMap(([key, indexes]) => {
    const others = places.get(key);
    if (key === undefined || others?.length !== indexes.length) return [];
    return others.map((second, place) => ({ first: indexes[place] ?? 0, second, score: 1 }));
  });
}

/** Matches that no rival of either rule comes near. */
function unrivalled(candidates: SimilarPair[]): SimilarPair[] {
  const byFirst = groupBy(candidates, ({ first }) => first);
  const bySecond = groupBy(candidates, ({ second }) => second);
  const leads = (match: SimilarPair, rivals: SimilarPair[] = []): boolean =>
    rivals.every((rival) => rival === match || rival.score + MARGIN <= match.score);
  return oneToOne(candidates).filter(
    (match) =>
      match.score >= CERTAIN && leads(match, byFirst.get(match.first)) && leads(match, bySecond.get(match.second)),
  );
}

/**
 * Finds each old rule's place among the new ones: by a permanent id, by identical text, by an unrivalled likeness,
 * and last by likeness with hints. Old 4.2 "Szarża" may be as like new 4.3 as new 9.1; if old 4.1 has become
 * new 4.2, the neighbour decides for 4.3.
 */
export function matchWordings(before: RuleWording[], after: RuleWording[]): Map<number, number> {
  const forward = new Map<number, number>();
  const taken = new Set<number>();
  const isOpen = ({ first, second }: SimilarPair): boolean => !forward.has(first) && !taken.has(second);
  const accept = (matches: SimilarPair[]): void => {
    for (const match of matches) {
      if (!isOpen(match)) continue;
      forward.set(match.first, match.second);
      taken.add(match.second);
    }
  };

  const permanent = permanentIds([...before, ...after]);
  const idOf = ({ id }: RuleWording): string | undefined => (permanent.has(id) ? id : undefined);
  accept(sameKeys(before.map(idOf), after.map(idOf)));

  const textOf = ({ title, text }: RuleWording): string => `${title}\n${text}`.replace(/[\s|]+/g, " ").trim();
  const texts = [before.map(textOf), after.map(textOf)] as const;
  accept(sameKeys(...texts));
  if (forward.size === Math.min(before.length, after.length)) return forward;

  const { score, nearest } = similarityOf(...texts);
  const similar = before.map((_, first) => (forward.has(first) ? [] : nearest(first)));
  accept(unrivalled(similar.flat().filter(isOpen)));

  const placeOfId = new Map(after.flatMap(({ id }, index) => (id ? [[id, index] as const] : [])));
  const titles = [before, after].map((rules) => rules.map(({ title }) => slugOf(title) || title));
  const [oldTitles = [], newTitles = []] = titles;
  const [oldNamesakes, namesakes] = titles.map((list) => groupBy(list.keys(), (index) => list[index]));
  /** The new rule under the same id or, without ids, under a title that each edition has once. */
  const heirOf = ({ id }: RuleWording, first: number): number | undefined => {
    if (id) return placeOfId.get(id);
    const [olds, news] = [oldNamesakes, namesakes].map((places) => places?.get(oldTitles[first]));
    return olds?.length === 1 && news?.length === 1 ? news[0] : undefined;
  };
  /** The open places that follow (or precede) where the rule's nearest matched neighbours went. */
  const placesBeside = (first: number, step: 1 | -1): number[] => {
    const neighbours = REACH.map((distance) => first - step * distance).filter(
      (index) => !before[index] || forward.has(index),
    );
    const anchors = neighbours.slice(0, 2).map((index) => forward.get(index) ?? (step > 0 ? -1 : after.length));
    return anchors.flatMap((anchor) => REACH.map((distance) => anchor + step * distance));
  };
  const candidatesFor = (rule: RuleWording, first: number): SimilarPair[] => {
    const heir = heirOf(rule, first);
    const sides = [placesBeside(first, 1), placesBeside(first, -1)];
    const places = [...(similar[first] ?? []).map(({ second }) => second), ...sides.flat(), heir];
    return [...new Set(places)].flatMap((second = -1): SimilarPair[] => {
      const other = after[second];
      if (!other || taken.has(second)) return [];
      const likeness = score(first, second);
      const sameTitle = newTitles[second] === oldTitles[first];
      const hints =
        (sameTitle ? HINTS.title + HINTS.rareTitle / (namesakes?.get(oldTitles[first])?.length ?? 1) : 0) +
        sides.filter((side) => side.includes(second)).length * HINTS.neighbour +
        (forward.get(first - 1) === second - 1 ? HINTS.next : 0);
      // An heir with the same title is the same rule, however rewritten, unless a likelier one claims it.
      if (sameTitle && second === heir) return [{ first, second, score: Math.max(ENOUGH, likeness + hints) }];
      return likeness < LEAST_LIKENESS ? [] : [{ first, second, score: likeness + hints }];
    });
  };
  for (const least of ROUNDS) {
    const candidates = before.flatMap((rule, first) => (forward.has(first) ? [] : candidatesFor(rule, first)));
    accept(oneToOne(candidates.filter((match) => match.score >= least)));
  }

  // A rule that was wholly rewritten is known by its place, its number and its heading, if it has one.
  const nameOf = (rule: RuleWording): string | undefined => {
    if (rule.sections.length === 0) return undefined;
    return `${rule.sections.join()} ${lacksHeading(rule) ? "" : slugOf(rule.title)}`;
  };
  const keepsItsPlace = ({ first, second }: SimilarPair): boolean =>
    [1, -1].some((step) => forward.get(first - step) === second - step) || before.length + after.length === 2;
  accept(sameKeys(before.map(nameOf), after.map(nameOf)).filter(keepsItsPlace));
  return forward;
}

export function matchRules(before: ComparedRule[], after: ComparedRule[]): Map<number, number> {
  return matchWordings(before.map(ruleWording), after.map(ruleWording));
}
