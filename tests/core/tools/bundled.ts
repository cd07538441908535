import { readGame } from "#cli/content/read-game.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { inlineText } from "#core/model/passages.ts";
import type { Calculator, InputValue, Statement, Stepper } from "#core/model/tool.ts";
import { calculate } from "#core/tools/calculate.ts";
import { wordingOf } from "#core/tools/wording.ts";

/** A bundled game's tools, worded in English. */
export async function bundledGame(id: string) {
  const source = await readGame(`${BUNDLED_CONTENT}/${id}`);
  const { problems, languages } = compileGame(source);
  const { tools, rules } = languages[1].text;
  const toolOf = (toolId: string) => {
    const tool = tools.find((candidate) => candidate.id === toolId);
    if (!tool) throw new Error(`No tool ${toolId}: ${JSON.stringify(problems)}`);
    return tool;
  };
  const ruleOf = (ruleId: string) => rules.find((rule) => rule.id === ruleId);

  const run = (toolId: string, values: Record<string, InputValue> = {}) => {
    const tool = toolOf(toolId) as Calculator;
    const words = (statement: Statement) =>
      inlineText(wordingOf(statement, statement.cite && ruleOf(tool.rules[statement.cite[0]])));
    const { doubts, outcomes } = calculate(tool, Object.entries(values));
    const described = outcomes.map((outcome) => {
      const said = (tone: string) =>
        outcome.messages.flatMap(({ message }) => (message.tone === tone ? words(message) : [])).join(" ");
      const totals = outcome.totals.map(({ total, values: all }) => [total.id, tool.sides ? all : all[0]]);
      return { ...outcome, said, totals: Object.fromEntries(totals) };
    });
    return { ...described[0], doubts: doubts.map(({ id: doubt }) => doubt), all: described, words };
  };
  return { source, tools, run, ruleOf, toolOf, stepper: (toolId: string) => toolOf(toolId) as Stepper };
}
