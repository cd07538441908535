import { inlineText } from "#core/model/passages.ts";
import type { Calculator, Doubt, InputValue, Statement, Stepper } from "#core/model/tool.ts";
import { Rulings } from "#core/records/rulings.ts";
import { calculate } from "#core/tools/calculate.ts";
import { wordingOf } from "#core/tools/wording.ts";
import { compiledGame } from "#tests/content/compiled.ts";

/** A bundled game's tools, worded in English. */
export async function bundledGame(id: string) {
  const { source, problems, languages } = await compiledGame(id);
  const { tools, rules, conflicts } = languages[1].text;
  const toolOf = (toolId: string) => {
    const tool = tools.find((candidate) => candidate.id === toolId);
    if (!tool) throw new Error(`No tool ${toolId}: ${JSON.stringify(problems)}`);
    return tool;
  };
  const ruleOf = (ruleId: string) => rules.find((rule) => rule.id === ruleId);

  /** The rulings in force once a reading is chosen for each of these conflicts. */
  const choosing = (chosen: Record<string, string>) => {
    const readings = Object.entries(chosen).map(([conflict, reading]) => ({ conflict, reading }));
    const event = { id: "cup", name: "Cup", author: "Judge", version: 1, readings, rulings: [], values: [] };
    return new Rulings(id, conflicts, { notes: [], choices: [], events: [event] });
  };

  const run = (toolId: string, values: Record<string, InputValue> = {}, chosen: Record<string, string> = {}) => {
    const tool = toolOf(toolId) as Calculator;
    const words = (statement: Statement) =>
      inlineText(wordingOf(statement, statement.cite && ruleOf(tool.rules[statement.cite[0]])));
    const { doubts, followed, assumed, outcomes } = calculate(tool, Object.entries(values), choosing(chosen));
    const ids = (list: Doubt[]) => list.map((doubt) => doubt.id);
    const described = outcomes.map((outcome) => {
      const said = (tone: string) =>
        outcome.messages.flatMap(({ message }) => (message.tone === tone ? words(message) : [])).join(" ");
      const totals = outcome.totals.map(({ total, values: all }) => [total.id, tool.sides ? all : all[0]]);
      return { ...outcome, said, totals: Object.fromEntries(totals) };
    });
    return {
      ...described[0],
      doubts: ids(doubts),
      followed: ids(followed),
      assumed: ids(assumed),
      all: described,
      words,
    };
  };
  return { source, tools, run, choosing, ruleOf, toolOf, stepper: (toolId: string) => toolOf(toolId) as Stepper };
}
