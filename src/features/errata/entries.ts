import { plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { compareSections } from "#core/model/sections.ts";
import { keysIn, type Sought, wordFinder } from "#core/search/sought.ts";
import { fold } from "#core/text/fold.ts";
import { erratumOf } from "./erratum-kind.ts";

/** An empty string lets everything through. */
export type Filter = Record<"kind" | "chapter" | "text", string> & { document?: string };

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
  const words = wordCache.get(rule) ?? keysIn(`${title}\n${plainText([body, history, past].flat())}`);
  wordCache.set(rule, words);
  return words;
}

/** The entries that have every sought word, or lie in the section that it numbers. */
export function entriesWith(entries: Rule[], sought: Sought[]): Rule[] {
  return sought.reduce((left, word) => {
    const find = wordFinder(word);
    const isSection = (section: string): boolean => `${fold(section)}.`.startsWith(`${word.key}.`);
    return left.filter((rule) => rule.sections.some(isSection) || find(wordsIn(rule)).length > 0);
  }, entries);
}

/** The documents that changed a rule: those that the join applied to it, or else its own. */
export function changingDocuments({ document, changes = [] }: Rule): string[] {
  const joined = changes.flatMap(({ wordings }) => wordings.slice(1).flatMap((wording) => wording.document ?? []));
  return joined.length > 0 ? joined : [document];
}

/** The filter's words are left to `entriesWith`. */
export function filterEntries(entries: Rule[], { kind, chapter, document }: Filter): Rule[] {
  return entries.filter(
    (rule) =>
      (!kind || erratumOf(rule) === kind) &&
      (!chapter || rule.chapter === chapter) &&
      (!document || changingDocuments(rule).includes(document)),
  );
}
