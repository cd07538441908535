import type { Calculator, Doubt, InputValues } from "#core/model/tool.ts";
import type { Rulings } from "#core/records/rulings.ts";
import { type Working, workOut } from "./work-out.ts";

export type Outcome<Worked = Working> = Worked & {
  /** The labels of the readings that lead to it; none when no doubt matters. */
  readings: string[];
};

export interface Calculation<Worked = Working> {
  /** The open doubts on which the result now depends. */
  doubts: Doubt[];
  /** Those on which it would depend, had a ruling not chosen a reading or the tool not assumed one. */
  followed: Doubt[];
  assumed: Doubt[];
  /** One for each way of reading the open doubts. */
  outcomes: [Outcome<Worked>, ...Outcome<Worked>[]];
}

/** Every way to take one of each list. The first takes all the first ones. */
function combinations(lists: number[][]): number[][] {
  return lists.reduce<number[][]>(
    (picks, list) => picks.flatMap((pick) => list.map((place) => [...pick, place])),
    [[]],
  );
}

/** Whether a message is a part of the result, and not a remark on it. */
function isPartOfResult({ message }: Working["messages"][number]): boolean {
  return message.tone === "verdict" || message.tone === "illegal";
}

function resultOf({ totals, messages }: Working): string {
  return JSON.stringify([totals, messages.filter(isPartOfResult)]);
}

/** The place of the one reading to work out, or -1 for all. A ruling that names none of them cannot be worked out. */
function fixedReading({ conflict, assumed, readings }: Doubt, rulings: Rulings | undefined): number {
  const ruling = rulings?.settling(conflict);
  return readings.findIndex(({ id }) => id === (ruling ? ruling.reading?.id : assumed));
}

/** Has a tool worked out under each reading of its doubts that the rulings leave, and keeps the readings that matter. */
export function underReadings<Worked extends Working>(
  doubts: Doubt[],
  work: (readings: InputValues) => Worked,
  rulings?: Rulings,
): Calculation<Worked> {
  const runs = new Map<string, { working: Worked; result: string }>();
  const run = (pick: number[]): { working: Worked; result: string } => {
    const known = runs.get(String(pick));
    if (known) return known;
    const working = work(doubts.map(({ id, readings }, place) => [id, readings[pick[place] ?? 0]?.id ?? ""]));
    const done = { working, result: resultOf(working) };
    runs.set(String(pick), done);
    return done;
  };
  const fixed = doubts.map((doubt) => fixedReading(doubt, rulings));
  const isOpen = (place: number): boolean => fixed[place] === -1;
  const picks = combinations(
    doubts.map(({ readings }, place) => (isOpen(place) ? [...readings.keys()] : [fixed[place] ?? 0])),
  );
  const matters = doubts.map(({ readings }, place) =>
    picks.some((pick) => readings.some((_, other) => run(pick.with(place, other)).result !== run(pick).result)),
  );
  const divides = (place: number): boolean => isOpen(place) && matters[place] === true;
  const outcomes = picks
    .filter((pick) => pick.every((reading, place) => reading === 0 || !isOpen(place) || divides(place)))
    .map((pick) => ({
      ...run(pick).working,
      readings: doubts.flatMap(({ readings }, place) =>
        divides(place) ? (readings[pick[place] ?? 0]?.label ?? []) : [],
      ),
    }));
  const taken = doubts.filter((_, place) => matters[place] && !isOpen(place));
  return {
    doubts: doubts.filter((_, place) => divides(place)),
    followed: taken.filter(({ conflict }) => rulings?.settling(conflict)),
    assumed: taken.filter(({ conflict }) => !rulings?.settling(conflict)),
    outcomes: outcomes as Calculation<Worked>["outcomes"],
  };
}

export function calculate(tool: Calculator, entered: InputValues, rulings?: Rulings): Calculation {
  return underReadings(tool.doubts ?? [], (readings) => workOut(tool, entered, readings), rulings);
}
