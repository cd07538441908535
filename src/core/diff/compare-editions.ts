import { type ComparedRule, matchRules } from "#core/match/match-rules.ts";
import { plainText, wordlessFacts } from "#core/model/passages.ts";
import { groupBy } from "#core/text/group.ts";
import { tokenTextsOf } from "./tokens.ts";

export const DIFFERENCE_KINDS = ["changed", "added", "removed", "renumbered"] as const;
export type DifferenceKind = (typeof DIFFERENCE_KINDS)[number];

export interface Difference {
  /** A rule that moved and was also reworded is both `changed` and `renumbered`. */
  kinds: DifferenceKind[];
  /** The new edition's rule, or the old one's where it has none. */
  rule: ComparedRule;
  before?: ComparedRule;
  after?: ComparedRule;
}

export interface Comparison {
  /** In the new edition's order, with each removed rule where it used to stand. */
  differences: Difference[];
  unchanged: number;
}

function wordingOf({ title, body }: ComparedRule): string {
  return [title, plainText(body), ...wordlessFacts(body)].map((text) => tokenTextsOf(text).join(" ")).join("\n");
}

function kindsOf(before: ComparedRule, after: ComparedRule): DifferenceKind[] {
  const kinds: DifferenceKind[] = [];
  if (after.erratum === "removed" && before.erratum !== "removed") kinds.push("removed");
  else if (wordingOf(before) !== wordingOf(after)) kinds.push("changed");
  if (before.sections.join() !== after.sections.join()) kinds.push("renumbered");
  return kinds;
}

export function compareEditions(olds: ComparedRule[], news: ComparedRule[]): Comparison {
  const forward = matchRules(olds, news);
  const predecessors = new Map([...forward].map(([first, second]) => [second, olds[first]]));

  let lastPlace = -1;
  const dropped = olds.flatMap((rule, index) => {
    lastPlace = forward.get(index) ?? lastPlace;
    return forward.has(index) ? [] : [{ rule, place: lastPlace }];
  });
  const droppedByPlace = groupBy(dropped, ({ place }) => place);
  const removedAfter = (place: number): Difference[] =>
    droppedByPlace.get(place)?.map(({ rule }) => ({ kinds: ["removed"], rule, before: rule })) ?? [];

  const entries = news.flatMap((rule, place): Difference[] => {
    const before = predecessors.get(place);
    const arrival = rule.erratum === "removed" ? "removed" : "added";
    return [{ kinds: before ? kindsOf(before, rule) : [arrival], rule, before, after: rule }, ...removedAfter(place)];
  });
  const differences = entries.filter(({ kinds }) => kinds.length > 0);
  return { differences: [...removedAfter(-1), ...differences], unchanged: entries.length - differences.length };
}
