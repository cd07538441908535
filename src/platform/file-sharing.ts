import { createStore } from "./store.ts";

/** The file that the share sheet last failed to take. `attempt` tells one failure from the next. */
export const unsavedFile = createStore<{ file: File; attempt: number } | undefined>(undefined);

let attempts = 0;

/** The sheet opens only soon after a tap, so a file that took long to make is refused and needs another. */
export async function shareFile(file: File): Promise<void> {
  unsavedFile.set(undefined);
  await navigator.share({ files: [file] }).catch(() => unsavedFile.set({ file, attempt: ++attempts }));
}
