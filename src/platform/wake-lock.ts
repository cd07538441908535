import { preference } from "./preference.ts";
import { createStore } from "./store.ts";

/** The player's standing wish. */
export const keepAwake = preference("awake", false, (value) => typeof value === "boolean");

/** Why the screen may go dark although it was asked not to. */
export const wakeFault = createStore<"unsupported" | "refused" | undefined>(undefined);

let holders = 0;
let lock: WakeLockSentinel | undefined;
let settled = Promise.resolve();

async function settle(): Promise<void> {
  if (holders === 0 && !keepAwake.get()) {
    wakeFault.set(undefined);
    const held = lock;
    lock = undefined;
    await held?.release();
  } else if (!navigator.wakeLock) {
    wakeFault.set("unsupported");
  } else if (!document.hidden && (!lock || lock.released)) {
    lock = await navigator.wakeLock.request("screen");
    // Hiding the page always ends the lock. If the page is still visible, the system took the lock back.
    lock.onrelease = () => lock && !document.hidden && wakeFault.set("refused");
    wakeFault.set(undefined);
  }
}

/** One step at a time, or a lock that is granted late would outlive the wish for it. */
function update(): void {
  settled = settled.then(settle).catch(() => wakeFault.set("refused"));
}

/** Keeps the screen awake until the returned function is called. */
export function holdScreen(): () => void {
  holders++;
  update();
  return () => {
    holders--;
    update();
  };
}

export function startWakeLock(): void {
  keepAwake.subscribe(update);
  document.addEventListener("visibilitychange", update);
  // Safari may grant the lock only in answer to a tap.
  addEventListener("click", update, true);
  update();
}
