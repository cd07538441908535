import { collection } from "./collection.ts";
import { isText, preference } from "./preference.ts";
import { storedEvents } from "./stored-events.ts";

export const notes = collection("notes");
export const storedChoices = collection("readings");

/** The name under which the last ruling was made, offered for the next. */
export const lastAuthor = preference("author", "", isText);

/** Whether the device had a ruling or an event when it last looked. Should this be lost, rulings only come a moment late. */
export const holdsRulings = preference("ruled", false, (value) => typeof value === "boolean");

const LONGEST_WAIT_MS = 1000;

/** Rulings stand above a rule's text, so a device that has any reads them before its first page is drawn. */
export async function preloadRulings(): Promise<void> {
  if (!holdsRulings.get()) return;
  await Promise.race([
    Promise.all([notes, storedChoices, storedEvents].map(({ refresh }) => refresh())),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
}
