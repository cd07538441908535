import { createStore } from "./store.ts";

/** Chrome's share sheet takes no more, and says so only once it has been asked to open. */
const LARGEST_SENT = 50 * 1024 * 1024;

export type FileOutcome = "shared" | "dismissed" | "downloaded" | "unsaved";

/** The file that a banner offers until the player has it. `attempt` tells one failure from the next. */
export const unsavedFile = createStore<{ file: File; attempt: number } | undefined>(undefined);

let attempts = 0;

/**
 * A download may do nothing in the Home Screen app of an iPhone or iPad, whose share sheet can save to Files.
 * Only Safari has `standalone`. An app in a Mac's Dock sets it too, but downloads files and has no touch screen.
 */
function needsSheet(): boolean {
  return "standalone" in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;
}

/** Chromium says yes to JSON and zips and then refuses them, so name a file that is to be sent as `SENT_FILE` says. */
export function canSendFile(file: File): boolean {
  return (needsSheet() || file.size <= LARGEST_SENT) && (navigator.canShare?.({ files: [file] }) ?? false);
}

function download(file: File): "downloaded" {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // Safari reads the blob only after it has asked where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return "downloaded";
}

/** Gives the player a file that was made on the device, to keep there or to send to someone. */
export async function giveFile(file: File, aim: "save" | "send"): Promise<FileOutcome> {
  if ((aim === "save" && !needsSheet()) || !canSendFile(file)) return download(file);
  const isRetry = unsavedFile.get()?.file === file;
  unsavedFile.set(undefined);
  try {
    await navigator.share({ files: [file] });
    return "shared";
  } catch (error) {
    const isDismissed = error instanceof DOMException && error.name === "AbortError";
    if (isDismissed && aim === "send") return "dismissed";
    // The refusal may have used up the tap, but a download needs none.
    if (!needsSheet()) return download(file);
    // The sheet opens only soon after a tap, so a file that took long to make needs another.
    // If the sheet refuses that one too, a download is all that is left to try.
    if (isRetry && !isDismissed) download(file);
    unsavedFile.set({ file, attempt: ++attempts });
    return "unsaved";
  }
}
