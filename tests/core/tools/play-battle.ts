import { inlineText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Battle, InputValue, Statement } from "#core/model/tool.ts";
import type { Rulings } from "#core/records/rulings.ts";
import { roundsSoFar, type Stage, stageOf, workOutBattle, workOutRound } from "#core/tools/battle.ts";
import { underReadings } from "#core/tools/calculate.ts";
import { wordingOf } from "#core/tools/wording.ts";
import type { Working } from "#core/tools/work-out.ts";

const totalsOf = ({ totals }: Working) =>
  Object.fromEntries(totals.map(({ total, values }) => [total.id, total.shared ? values[0] : values]));

/** Plays a battle as its page does: an entry is possible only where the stage on show has a control for it. */
export function playBattle(tool: Battle, ruleOf: (id: string) => Rule | undefined, rulings?: Rulings) {
  const entered = new Map<string, InputValue>();
  let wanted: Stage = { step: 0, round: 0 };
  let reached = 0;
  const words = (statement: Statement) =>
    inlineText(wordingOf(statement, statement.cite && ruleOf(tool.rules[statement.cite[0]])));
  const nameOf = ({ step, round }: Stage) => tool.steps[step].id + (round ? ` ${round}` : "");

  function look() {
    const calculation = underReadings(
      tool.doubts ?? [],
      (readings) => workOutBattle(tool, [...entered], readings, wanted, reached),
      rulings,
    );
    const [working] = calculation.outcomes;
    const { fields, messages, route } = working;
    const idsOf = (isRecalled: boolean) =>
      fields.filter(({ recalled = false }) => recalled === isRecalled).map(({ input }) => input.id);
    return {
      ...working,
      at: nameOf(working.stage),
      stages: route.map(nameOf),
      totals: totalsOf(working),
      outcomes: calculation.outcomes.map((outcome) => ({ readings: outcome.readings, totals: totalsOf(outcome) })),
      asked: idsOf(false),
      recalled: idsOf(true),
      breached: route.filter((stage) => stage.messages.some(({ message }) => message.tone === "illegal")).map(nameOf),
      rounds: roundsSoFar(tool, [...entered], working).map((round) =>
        totalsOf(workOutRound(tool, [...entered], [], round)),
      ),
      said: (tone: string) =>
        messages
          .filter(({ message }) => message.tone === tone)
          .map(({ message, sides }) => (sides.length === 1 ? `${tool.sides[sides[0]]}: ` : "") + words(message))
          .join(" "),
      words,
    };
  }

  const battle = {
    look,
    go(step: string, round = 0) {
      const stage = stageOf(tool, step, round);
      if (!stage) throw new Error(`No step ${step}`);
      wanted = stage;
      return battle;
    },
    /** Looks at a step from the round that is being played. */
    peek(step: string) {
      reached = wanted.round;
      return battle.go(step);
    },
    next() {
      const { route, stage } = look();
      wanted = route[route.indexOf(stage) + 1];
      return battle;
    },
    enter(values: Record<string, InputValue>) {
      for (const [name, value] of Object.entries(values)) {
        const { fields, at } = look();
        const controls = fields.flatMap((field) => (field.recalled ? [] : field.controls));
        const control = controls.find((candidate) => candidate.name.split("@")[0] === name);
        if (!control) throw new Error(`The stage "${at}" does not ask for ${name}`);
        entered.set(control.name, value);
      }
      return battle;
    },
    load(values: [string, InputValue][]) {
      for (const [name, value] of values) entered.set(name, value);
      return battle;
    },
  };
  return battle;
}
