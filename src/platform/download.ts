/** Hands the player a file made on the device. */
export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  // Safari reads the blob only after it has asked where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
