// A link carries a value in its fragment, as `#<word><format>.<data>.<checksum>`. The data is JSON, compressed with raw
// DEFLATE and written in base64url. The checksum stands last, so a cut shows and no sign is left for a messenger to trim.

import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, Inflate, strToU8 } from "fflate";
import { contentHash } from "#core/compiler/content-hash.ts";

export interface LinkKind {
  /** The letters that follow the `#`. */
  word: string;
  format: number;
  /** The limit on a link, and on what it unpacks to. */
  mostBytes: number;
}

export type LinkFault = "cut" | "damaged" | "newer" | "too-large";

/** What messengers and mail put into a long link: line breaks, marks of quotation and invisible places to break. */
const WRAPPING = /[\s>\u00ad\u200b-\u200f\u2060]|%(?:0A|0D|20|C2%AD|E2%80%8B)/gi;

/** A piece unpacks to at most about a thousand times its size, which bounds the work done past the limit. */
const PIECE_BYTES = 256;

export function unwrapLink(text: string): string {
  return text.replace(WRAPPING, "");
}

/** The end of a link, from its `#`. */
export function packFragment({ word, format }: LinkKind, value: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
  return `#${word}${format}.${toBase64url(bytes)}.${contentHash(bytes)}`;
}

/** The fragment of the first link of this kind in any text, as far as it is whole, and without its wrapping. */
export function findFragment({ word }: LinkKind, text: string): string | undefined {
  const link = new RegExp(String.raw`(?:#|%23)(${word}\d+(?:\.[\w-]+\.[0-9a-f]{12})?)`);
  const [, found] = link.exec(unwrapLink(text)) ?? [];
  return found && `#${found}`;
}

/** Whether an address's fragment was meant as one of this kind, however little of it is left. */
export function isFragmentOf(kind: LinkKind, fragment: string): boolean {
  return (fragment.length > 1 && `#${kind.word}`.startsWith(fragment)) || findFragment(kind, fragment) !== undefined;
}

/** Undefined when the text would be longer than the limit. */
function inflatedText(bytes: Uint8Array, mostBytes: number): string | undefined {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  const inflater = new Inflate((piece, isLast) => {
    size += piece.length;
    text += decoder.decode(piece, { stream: !isLast });
  });
  for (let start = 0; start < bytes.length && size <= mostBytes; start += PIECE_BYTES)
    inflater.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
  return size > mostBytes ? undefined : text;
}

/** Reads the link in a text whole or not at all. Its value is someone else's input, and has yet to be checked. */
export function unpackLink(kind: LinkKind, text: string): { value: unknown } | { fault: LinkFault } {
  if (text.length > kind.mostBytes) return { fault: "too-large" };
  const [format, data, checksum] = findFragment(kind, text)?.slice(`#${kind.word}`.length).split(".") ?? [];
  if (Number(format) > kind.format) return { fault: "newer" };
  if (!data) return { fault: "cut" };
  try {
    const bytes = fromBase64url(data);
    if (contentHash(bytes) !== checksum) return { fault: "damaged" };
    const json = inflatedText(bytes, kind.mostBytes);
    return json === undefined ? { fault: "too-large" } : { value: JSON.parse(json) };
  } catch {
    return { fault: "damaged" };
  }
}
