// A gap has one value in force, and a conflict one choice. A backup's answer that differs from the device's is kept as
// its rival, for the player to take or discard.

import { choiceId, type StoredChoice } from "#core/records/stored-choice.ts";
import { isRivalValue, rivalValueId, type StoredValue, valueId } from "#core/records/stored-value.ts";

interface AnswerKind<Answer> {
  /** Equal for equal answers to one question, so that a second restore finds what the first one added. */
  contentOf(answer: Answer): string;
  /** The id of the answer in force to its question. */
  homeOf(answer: Answer): string;
  isRival(answer: Answer): boolean;
  asRival(answer: Answer, taken: ReadonlySet<string>): Answer;
}

/** Gives the answers to add. `moved` gives one under the key that its game has on the device. */
function mergeAnswers<Answer extends { id: string }>(
  { contentOf, homeOf, isRival, asRival }: AnswerKind<Answer>,
  incoming: Answer[],
  held: Answer[],
  moved: (answer: Answer) => Answer,
): Answer[] {
  const known = new Set(held.map(contentOf));
  const taken = new Set(held.map(({ id }) => id));
  const inForceFirst = incoming.toSorted((one, other) => Number(isRival(one)) - Number(isRival(other)));
  return inForceFirst.flatMap((record) => {
    const answer = moved(record);
    if (known.has(contentOf(answer))) return [];
    const id = homeOf(answer);
    const added = isRival(record) || taken.has(id) ? asRival(answer, taken) : { ...answer, id };
    known.add(contentOf(answer));
    taken.add(added.id);
    return [added];
  });
}

export function mergeValues(
  incoming: StoredValue[],
  held: StoredValue[],
  moved: (value: StoredValue) => StoredValue,
): StoredValue[] {
  const kind: AnswerKind<StoredValue> = {
    contentOf: rivalValueId,
    homeOf: valueId,
    isRival: isRivalValue,
    asRival: (value) => ({ ...value, id: rivalValueId(value) }),
  };
  return mergeAnswers(kind, incoming, held, moved);
}

export function mergeChoices(
  incoming: StoredChoice[],
  held: StoredChoice[],
  moved: (choice: StoredChoice) => StoredChoice = (choice) => choice,
): StoredChoice[] {
  const counts = new Map<string, number>();
  const kind: AnswerKind<StoredChoice> = {
    contentOf: ({ game, conflict, reading, text }) => JSON.stringify([game, conflict, reading ? [reading] : text]),
    homeOf: ({ game, conflict }) => choiceId(game, conflict),
    isRival: ({ rival }) => rival === true,
    asRival(choice, taken) {
      const home = kind.homeOf(choice);
      let count = counts.get(home) ?? 2;
      while (taken.has(`${home}/${count}`)) count++;
      counts.set(home, count);
      return { ...choice, id: `${home}/${count}`, rival: true };
    },
  };
  return mergeAnswers(kind, incoming, held, moved);
}
