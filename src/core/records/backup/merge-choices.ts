import { choiceId, type StoredChoice } from "#core/records/stored-choice.ts";

const contentOf = ({ game, conflict, reading, text }: StoredChoice): string =>
  JSON.stringify([game, conflict, reading ? [reading] : text]);

/** The choices to add. One that differs from the device's is kept as its rival, for the player to take or discard. */
export function mergeChoices(incoming: StoredChoice[], held: StoredChoice[]): StoredChoice[] {
  const known = new Set(held.map(contentOf));
  const taken = new Set(held.map(({ id }) => id));
  const counts = new Map<string, number>();
  const added: StoredChoice[] = [];
  for (const choice of [...incoming].sort((one, other) => Number(one.rival ?? 0) - Number(other.rival ?? 0))) {
    if (known.has(contentOf(choice))) continue;
    const home = choiceId(choice.game, choice.conflict);
    let id = home;
    while (taken.has(id) || (choice.rival && id === home)) {
      counts.set(home, (counts.get(home) ?? 1) + 1);
      id = `${home}/${counts.get(home)}`;
    }
    added.push(id === home ? { ...choice, id } : { ...choice, id, rival: true });
    known.add(contentOf(choice));
    taken.add(id);
  }
  return added;
}
