import { isAtLevel } from "#core/model/rulebook.ts";
import type { BattleStep, Tool } from "#core/model/tool.ts";
import { bestMatching, keysIn, type Sought } from "#core/search/sought.ts";
import { isIgnored, isWeak } from "#core/text/stop-words.ts";

/** What players call any tool of a kind, in either language. */
const KIND_WORDS: Record<Tool["kind"], string> = {
  calculator: "narzedzia kalkulator licznik liczyc oblicz policz tools calculator calculate count",
  stepper: "narzedzia krok kolejnosc tools steps stepper sequence",
  battle: "narzedzia kalkulator licznik liczyc oblicz policz krok tools calculator calculate count steps",
  roster: "narzedzia armia rozpiska tools army list roster",
};

function stepsOf(tool: Tool): BattleStep[] {
  return tool.kind === "battle" ? tool.steps : [];
}

/** The folded words of a text that say what is sought. */
export function distinctiveWords(text: string): string[] {
  return keysIn(text).filter((key) => !isIgnored(key) && !isWeak(key));
}

/** Those of the chosen level, and of none, come first; otherwise the order stays. */
export function levelFirst(tools: Tool[], level: string | undefined): Tool[] {
  return tools.toSorted((first, second) => Number(isAtLevel(second, level)) - Number(isAtLevel(first, level)));
}

/** The tools that answer the most of a query's words, provided that this is over half of them. */
export function findTools(tools: Tool[], sought: Sought[]): Tool[] {
  const wordsOf = (tool: Tool): string[] =>
    [tool.words, KIND_WORDS[tool.kind], ...stepsOf(tool).flatMap(({ words }) => words ?? [])].join(" ").split(" ");
  return bestMatching(tools, wordsOf, sought);
}

/** The step of a battle that has the most of a query's words, unless the battle's own name has as many. */
export function findStep(tool: Tool, sought: Sought[]): BattleStep | undefined {
  const [best] = bestMatching(
    [undefined, ...stepsOf(tool)],
    (step) => [tool.words, KIND_WORDS[tool.kind], step?.words].join(" ").trim().split(" "),
    sought,
  );
  return best;
}
