import type { Calculator, Doubt, InputValues } from "#core/model/tool.ts";
import { type Working, workOut } from "./work-out.ts";

export type Outcome<Worked = Working> = Worked & {
  /** The labels of the readings that lead to it; none when no doubt matters. */
  readings: string[];
};

export interface Calculation<Worked = Working> {
  /** The doubts on which the result now depends. */
  doubts: Doubt[];
  /** One for each way of reading those doubts. */
  outcomes: [Outcome<Worked>, ...Outcome<Worked>[]];
}

/** Every way to pick a reading of each doubt, as the readings' places. The first picks all the first ones. */
function combinations(doubts: Doubt[]): number[][] {
  return doubts.reduce<number[][]>(
    (picks, doubt) => picks.flatMap((pick) => doubt.readings.map((_, place) => [...pick, place])),
    [[]],
  );
}

/** Whether a message is a part of the result, and not a remark on it. */
export function isRuling({ message }: Working["messages"][number]): boolean {
  return message.tone === "verdict" || message.tone === "illegal";
}

function resultOf({ totals, messages }: Working): string {
  return JSON.stringify([totals, messages.filter(isRuling)]);
}

/** Has a tool worked out under each reading of its doubts, and keeps the readings that matter. */
export function underReadings<Worked extends Working>(
  doubts: Doubt[],
  work: (readings: InputValues) => Worked,
): Calculation<Worked> {
  const runs = combinations(doubts).map((pick) => {
    const readings = doubts.map((doubt, place) => doubt.readings[pick[place] ?? 0]);
    const working = work(doubts.map(({ id }, place) => [id, readings[place]?.id ?? ""]));
    return { pick, readings, working, result: resultOf(working) };
  });
  const results = new Map(runs.map(({ pick, result }) => [String(pick), result]));
  const matters = doubts.map((_, place) =>
    runs.some(({ pick, result }) => result !== results.get(String(pick.with(place, 0)))),
  );
  const outcomes = runs
    .filter(({ pick }) => pick.every((reading, place) => reading === 0 || matters[place]))
    .map(({ readings, working }) => ({
      ...working,
      readings: readings.flatMap((reading, place) => (reading && matters[place] ? reading.label : [])),
    }));
  return { doubts: doubts.filter((_, place) => matters[place]), outcomes: outcomes as Calculation<Worked>["outcomes"] };
}

export function calculate(tool: Calculator, entered: InputValues): Calculation {
  return underReadings(tool.doubts ?? [], (readings) => workOut(tool, entered, readings));
}
