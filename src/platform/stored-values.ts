import { collection } from "./collection.ts";
import { preference } from "./preference.ts";

/** Whether the device had any value when it last looked. Should this be lost, values only come a moment late. */
export const holdsValues = preference("filled", false, (value) => typeof value === "boolean");

export const storedValues = collection("values", (values) => {
  if (holdsValues.get() !== values.length > 0) holdsValues.set(values.length > 0);
  return values;
});
