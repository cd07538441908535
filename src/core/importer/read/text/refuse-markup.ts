import { ImportError } from "#core/importer/import-error.ts";

/** How a word processor's or a browser's file opens. Renaming it to .txt leaves its markup in it. */
const OPENINGS = [
  ["RTF", /^\{\\rtf\d/],
  ["HTML", /^(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*-->\s*)*<(?:!doctype html|html|head|body|meta)[\s>]/i],
  ["HTML", /^(?:From: <Saved by|MIME-Version: 1\.0\s+Content-Type: multipart\/related)/i],
] as const;

export function refuseMarkup(text: string): void {
  const opening = text.slice(0, 2000).trimStart();
  const format = OPENINGS.find(([, pattern]) => pattern.test(opening))?.[0];
  if (format) throw new ImportError({ code: "not-plain-text", format });
}
