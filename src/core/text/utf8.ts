/** Undefined for bytes in another encoding. A file that is cut off inside a letter gives the text before the cut. */
export function utf8Text(bytes: ArrayBuffer): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}
