import { preference } from "./preference.ts";

const asked = preference("persistence-asked", false, (value) => value === true);

/** Only once, since Firefox puts the question to the player. The status page can ask again. */
export function askForPersistence(): void {
  if (asked.get()) return;
  asked.set(true);
  navigator.storage?.persist?.();
}
