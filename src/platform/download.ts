import { shareFile } from "./file-sharing.ts";
import { installation } from "./offline/installation.ts";

export function downloadFile(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // Safari reads the blob only after it has asked where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Hands the player a file made on the device. */
export function download(name: string, content: Blob): void {
  const file = new File([content], name, { type: content.type });
  // A download may do nothing in an iPhone's Home Screen app, whose share sheet can save to Files.
  // On Android downloads work, and the sheet refuses JSON and zips although it says that it takes them.
  const needsSheet = installation.get() === "installed" && !navigator.userAgent.includes("Android");
  if (needsSheet && navigator.canShare?.({ files: [file] })) shareFile(file);
  else downloadFile(file);
}
