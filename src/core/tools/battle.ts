import type { Battle, InputValues } from "#core/model/tool.ts";
import { isInLoop, type Position, START, stepFrom } from "./stepping.ts";
import { type BreakdownLine, type Field, movedToRound, roundOfName, type Working, Worksheet } from "./work-out.ts";

/** One screen of a battle: the place of a step, and its round or 0 outside the rounds. */
export interface Stage {
  step: number;
  round: number;
}

export type PlayedStage = Stage & Omit<Working, "totals">;

/** A battle as one stage shows it, under one reading of each doubt. */
export interface BattleWorking extends Working {
  /** Every stage that is played, in order. */
  route: PlayedStage[];
  /** The one on show, which is among them. */
  stage: PlayedStage;
  /** By side, what it is called besides. */
  roles: (string | undefined)[];
}

/** Works through the whole battle, as if it had `rounds` rounds at most. */
function play(
  battle: Battle,
  entered: InputValues,
  readings: InputValues,
  rounds = battle.loop.times,
): { sheet: Worksheet; route: PlayedStage[] } {
  const { steps } = battle;
  const loop = { ...battle.loop, times: rounds };
  const sheet = new Worksheet(battle, entered, readings);
  const route: PlayedStage[] = [];
  let isOver = false;
  for (let at: Position | undefined = START; at; at = stepFrom({ steps, loop }, at, 1)) {
    const { when, entries = [] } = steps[at.step] ?? {};
    const round = isInLoop(loop, at.step) ? at.round : 0;
    if (at.step === loop.first) {
      isOver ||= round > 1 && loop.until !== undefined && sheet.sidesWith(loop.until).length > 0;
      if (!isOver) sheet.startRound(loop.id, round);
    }
    const isPlayed = !(round > 0 && isOver) && sheet.sidesWith(when).length > 0;
    if (isPlayed) route.push({ step: at.step, round, ...sheet.workThrough(entries, round) });
  }
  return { sheet, route };
}

/** The wanted stage or, when an entry has taken it out of the battle, the first that follows it. */
function nearestStage({ loop }: Battle, route: PlayedStage[], wanted: Stage): PlayedStage {
  const orderOf = ({ step, round }: Stage): number => (step > loop.last ? loop.times + 1 : round);
  const follows = (stage: Stage): boolean => (orderOf(stage) - orderOf(wanted) || stage.step - wanted.step) >= 0;
  return route.find(follows) ?? route.at(-1) ?? { step: 0, round: 0, fields: [], lines: [], messages: [] };
}

/**
 * A stage's own lines, after the earlier ones that change its totals. The end of the battle explains the score, so it
 * has all that was counted from the first round on.
 */
function linesAt({ steps, loop, score }: Battle, route: PlayedStage[], stage: PlayedStage): BreakdownLine[] {
  const isEnd = stage === route.at(-1);
  const explained = [...(steps[stage.step]?.totals ?? []), ...(isEnd ? [score] : [])];
  const explains = ({ changes }: BreakdownLine): boolean =>
    changes.flat().some(({ total }) => explained.includes(total));
  const earlier = route
    .slice(0, route.indexOf(stage))
    .flatMap(({ step, round, lines }) =>
      lines
        .filter((line) => (isEnd && step >= loop.first) || explains(line))
        .map((line) => (round > 0 ? { ...line, prefix: `${loop.label} ${round}: ` } : line)),
    );
  return [...earlier, ...stage.lines];
}

/**
 * Players who look ahead at the score and correct a kept input there mean the round that they have reached. Stored in
 * the last round, the entry would be missing when they went back, and would later undo what they had entered since.
 */
function fieldsAsOf(reached: number, fields: Field[], entered: InputValues): Field[] {
  const nameAsOf = (name: string): string => {
    const stored = entered.flatMap(([other]) =>
      movedToRound(other, 0) === movedToRound(name, 0) ? roundOfName(other) : [],
    );
    return movedToRound(name, Math.min(roundOfName(name), Math.max(reached, ...stored)));
  };
  return fields.map((field) =>
    field.input.kept
      ? { ...field, controls: field.controls.map((control) => ({ ...control, name: nameAsOf(control.name) })) }
      : field,
  );
}

/**
 * Works out the stage that is wanted. In a round, the score is the one that would stand if the battle ended there.
 * Before the rounds there is none, unless the players are looking back from the round that they have `reached`.
 */
export function workOutBattle(
  battle: Battle,
  entered: InputValues,
  readings: InputValues,
  wanted: Stage,
  reached = 0,
): BattleWorking {
  const { loop, steps, score } = battle;
  const whole = play(battle, entered, readings);
  const stage = nearestStage(battle, whole.route, wanted);
  const isBefore = stage.step < loop.first;
  const rounds = stage.round || (isBefore && reached);
  const { sheet } = rounds ? play(battle, entered, readings, Math.min(rounds, loop.times)) : whole;
  const { totals = [] } = steps[stage.step] ?? {};
  const showsScore = !isBefore || (reached > 0 && totals.length === 0);
  const roleOf = (side: number): string | undefined =>
    battle.roles?.find(({ flag }) => sheet.sidesWith([{ name: flag, on: true }]).includes(side))?.label;
  return {
    fields: stage.step > loop.last && reached > 0 ? fieldsAsOf(reached, stage.fields, entered) : stage.fields,
    lines: linesAt(battle, whole.route, stage),
    messages: stage.messages,
    totals: sheet.totalsOf([...new Set([...(showsScore ? [score] : []), ...totals])]),
    route: whole.route,
    stage,
    roles: battle.sides.map((_, side) => roleOf(side)),
  };
}

/** The tracked totals and the score, had the battle ended after a round. */
export function workOutRound(battle: Battle, entered: InputValues, readings: InputValues, round: number): Working {
  const { sheet } = play(battle, entered, readings, round);
  return { fields: [], lines: [], messages: [], totals: sheet.totalsOf([...(battle.loop.tracks ?? []), battle.score]) };
}

/** The rounds to list at a stage: those so far. Players who went straight to the score have none to look back on. */
export function roundsSoFar({ loop }: Battle, entered: InputValues, { route, stage }: BattleWorking): number[] {
  const last = stage.step > loop.last ? Math.max(0, ...route.map(({ round }) => round)) : stage.round;
  const wereTracked = entered.some(([name]) => roundOfName(name) > 0 && roundOfName(name) < last);
  return stage.round > 0 || wereTracked ? Array.from({ length: last }, (_, place) => place + 1) : [];
}

/** The stage of the step with this id, if there is one. A step of the rounds opens in `round`. */
export function stageOf({ steps, loop }: Battle, id: string | undefined, round: number): Stage | undefined {
  const step = steps.findIndex((candidate) => candidate.id === id);
  if (step < 0) return undefined;
  return { step, round: isInLoop(loop, step) ? Math.max(1, Math.min(round, loop.times)) : 0 };
}
