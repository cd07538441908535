import { preference } from "./preference.ts";

const asked = preference("persistence-asked", false, (value) => value === true);

/** It asks only once, because Firefox puts the question to the player. The status page can ask again. */
export function askForPersistence(): void {
  if (asked.get()) return;
  asked.set(true);
  navigator.storage?.persist?.();
}
