import { holdsRulings, notes, storedChoices } from "./rulings.ts";
import { storedEvents } from "./stored-events.ts";
import { holdsValues, storedValues } from "./stored-values.ts";

const LONGEST_WAIT_MS = 1000;

/** Values and rulings move a rule's text, so a device that has any reads them before its first page is drawn. */
export async function preloadRecords(): Promise<void> {
  const needed = [
    ...(holdsValues.get() ? [storedValues] : []),
    ...(holdsRulings.get() ? [notes, storedChoices, storedEvents] : []),
  ];
  await Promise.race([
    Promise.all(needed.map(({ refresh }) => refresh())),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
}
