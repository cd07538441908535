import type { Stream } from "./pdfjs.ts";
import { shortHash } from "./typeface.ts";

/** The same for the same picture, also where a merged document holds a copy for each page. */
export function imageKey(image: Stream): string {
  let raw = image;
  while (raw.stream) raw = raw.stream;
  const { bytes = [], start = 0, end = 0 } = raw;
  let sample = "";
  for (let at = start; at < end; at += 1 + ((end - start) >> 9)) sample += String.fromCharCode(bytes[at] ?? 0);
  const mask = image.dict.get("SMask");
  // Icons of one colour differ only in their masks.
  const maskKey = mask?.dict && !mask.dict.has("SMask") ? imageKey(mask) : "";
  return shortHash(`${image.dict.get("W", "Width")} ${end - start} ${sample} ${maskKey}`);
}
