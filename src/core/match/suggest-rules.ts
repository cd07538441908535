import { plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { likenessFor } from "./restatement-evidence.ts";

const MOST_SUGGESTED = 5;

/** The books' rules that are most like an entry, or any titled text, best first. They are for the user to choose from. */
export function suggestRules({ title, body }: Pick<Rule, "title" | "body">, rules: Rule[]): Rule[] {
  const candidates = rules.filter(({ entry }) => !entry);
  const likenessOf = likenessFor(candidates.map((rule) => `${rule.title}\n${plainText(rule.body)}`));
  const titleLikenessOf = likenessFor(candidates.map((rule) => rule.title));
  const text = `${title}\n${plainText(body)}`;
  return candidates
    .map((rule, place) => ({ rule, likeness: likenessOf(place, text) + titleLikenessOf(place, title) / 2 }))
    .filter(({ likeness }) => likeness > 0)
    .sort((one, other) => other.likeness - one.likeness)
    .slice(0, MOST_SUGGESTED)
    .map(({ rule }) => rule);
}
