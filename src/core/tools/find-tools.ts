import { isAtLevel } from "#core/model/rulebook.ts";
import type { Tool } from "#core/model/tool.ts";
import { polishRoot, relatedRootsOf } from "#core/text/polish-root.ts";
import { slipsBetween } from "#core/text/slips.ts";
import { isIgnored, isWeak } from "#core/text/stop-words.ts";
import { keyOf, wordsOf } from "#core/text/words.ts";

/** What players call any tool of a kind, in either language. */
const KIND_WORDS: Record<Tool["kind"], string> = {
  calculator: "narzedzia kalkulator licznik liczyc oblicz policz tools calculator calculate count",
  stepper: "narzedzia krok kolejnosc tools steps stepper sequence",
};

const MAX_QUERY_LENGTH = 200;
const SHORTEST_BEGINNING = 3;
const SHORTEST_WITH_SLIP = 6;

/** The folded words of a text that say what is sought. */
export function distinctiveWords(text: string): string[] {
  const keys = wordsOf(text).map((word) => keyOf(word.text));
  return [...new Set(keys)].filter((key) => !isIgnored(key) && !isWeak(key));
}

function isSameWord(typed: string, word: string): boolean {
  if (typed.length < SHORTEST_BEGINNING) return typed === word;
  if (word.startsWith(typed) || typed === `${word}s`) return true;
  if (relatedRootsOf(polishRoot(typed)).includes(polishRoot(word))) return true;
  return typed.length >= SHORTEST_WITH_SLIP && slipsBetween(typed, word) <= 1;
}

/** Those of the chosen level, and of none, come first; otherwise the order stays. */
export function levelFirst(tools: Tool[], level: string | undefined): Tool[] {
  return tools.toSorted((first, second) => Number(isAtLevel(second, level)) - Number(isAtLevel(first, level)));
}

/** The tools that answer the most of a query's words, provided that this is over half of them. */
export function findTools(tools: Tool[], query: string): Tool[] {
  const typed = distinctiveWords(query.slice(0, MAX_QUERY_LENGTH));
  const counts = tools.map((tool) => {
    const words = `${tool.words} ${KIND_WORDS[tool.kind]}`.split(" ");
    return typed.filter((key) => words.some((word) => isSameWord(key, word))).length;
  });
  const best = Math.max(0, ...counts);
  return best > typed.length / 2 ? tools.filter((_, place) => counts[place] === best) : [];
}
