import { downloadFile } from "./download.ts";

/** Chrome's share sheet takes no more, and says so only once it has been asked to open. */
const LARGEST_SENT = 50 * 1024 * 1024;

/** Whether the device has a share sheet that takes the file. Name the file as `SENT_FILE` says. */
export function canSendFile(file: File): boolean {
  return file.size <= LARGEST_SENT && (navigator.canShare?.({ files: [file] }) ?? false);
}

/** Opens the share sheet, or else downloads the file. The sheet opens only straight after a tap. */
export async function sendFile(file: File): Promise<"sent" | "dismissed" | "downloaded"> {
  if (canSendFile(file)) {
    try {
      await navigator.share({ files: [file] });
      return "sent";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "dismissed";
    }
  }
  downloadFile(file);
  return "downloaded";
}
