import { isFigure, tokenTextsOf } from "#core/diff/tokens.ts";
import { plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { compareSections } from "#core/model/sections.ts";
import { fold } from "#core/text/fold.ts";
import { erratumOf } from "./erratum-kind.ts";

/** An empty string lets everything through. */
export type Filter = Record<"kind" | "chapter" | "text", string>;

/** Polish endings are short, so a longer word is sought without its last letters. */
const SHORTEST_STEM = 4;
const ENDING = 2;

const wordCache = new WeakMap<Rule, string[]>();

/** The errata's entries in section order, and then those that have no section. */
export function entriesOf(rules: Rule[]): Rule[] {
  return rules
    .filter(erratumOf)
    .sort(({ sections: [first] }, { sections: [second] }) =>
      first && second ? compareSections(first, second) : Number(!first) - Number(!second),
    );
}

/** Earlier wordings count too: a player looks for the rule as they remember it. */
function wordsIn(rule: Rule): string[] {
  const { title, body, history = [], changes = [] } = rule;
  const past = changes.flatMap(({ wordings }) => wordings.flatMap(({ text }) => text));
  const words = wordCache.get(rule) ?? [
    ...new Set(tokenTextsOf(fold(`${title} ${plainText([body, history, past].flat())}`))),
  ];
  wordCache.set(rule, words);
  return words;
}

function mentions(rule: Rule, word: string): boolean {
  if (isFigure(word)) {
    const number = word.replaceAll(",", ".");
    return (
      rule.sections.some((section) => `${fold(section)}.`.startsWith(`${number}.`)) || wordsIn(rule).includes(word)
    );
  }
  const stem = word.slice(0, Math.max(SHORTEST_STEM, word.length - ENDING));
  return wordsIn(rule).some((other) => other.startsWith(stem));
}

export function filterEntries(entries: Rule[], { kind, chapter, text }: Filter): Rule[] {
  const words = tokenTextsOf(fold(text)).filter((word) => /[\p{L}\d]/u.test(word));
  return entries.filter(
    (rule) =>
      (!kind || erratumOf(rule) === kind) &&
      (!chapter || rule.chapter === chapter) &&
      words.every((word) => mentions(rule, word)),
  );
}
