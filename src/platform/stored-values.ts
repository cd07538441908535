import { collection } from "./collection.ts";
import { preference } from "./preference.ts";

/** Whether the device had any value when it last looked. Should this be lost, values only come a moment late. */
const holdsValues = preference("filled", false, (value) => typeof value === "boolean");

export const storedValues = collection("values", (values) => {
  if (holdsValues.get() !== values.length > 0) holdsValues.set(values.length > 0);
  return values;
});

const LONGEST_WAIT_MS = 1000;

/** Values change a rule's layout, so a device that has any reads them before its first page is drawn. */
export async function preloadValues(): Promise<void> {
  if (!holdsValues.get()) return;
  await Promise.race([storedValues.refresh(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}
