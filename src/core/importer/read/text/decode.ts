import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { ImportError } from "#core/importer/import-error.ts";

export function decode(bytes: Uint8Array, chosen = "utf-8"): string {
  const encoding = getBOMEncoding(bytes) ?? chosen;
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // Refused below, like a text with zero bytes.
  }
  throw new ImportError({ code: "wrong-encoding", encoding });
}
