// An event pack travels as a file or in a link. Both are someone else's input, so each is read whole or refused.

import { strToU8 } from "fflate";
import { contentHash } from "#core/compiler/content-hash.ts";
import { EVENT_LIMITS, type EventPack } from "#core/model/event.ts";
import { FILE_MARKS, SENT_FILE } from "#core/records/file-kind.ts";
import { eventPackSchema } from "#core/records/schemas.ts";
import { slugOf } from "#core/text/fold.ts";
import {
  findFragment,
  isFragmentOf,
  type LinkFault,
  type LinkKind,
  packFragment,
  unpackLink,
  unwrapLink,
} from "#core/text/packed-link.ts";
import { utf8Text } from "#core/text/utf8.ts";

export const EVENT_FORMAT = 1;

const EVENT_LINK: LinkKind = { word: "event", format: EVENT_FORMAT, mostBytes: EVENT_LIMITS.bytes };

/** Messengers cut a longer message, or send it as a file. */
export const LONGEST_EVENT_LINK = 4000;

/** What the largest QR code holds at its lowest level of error correction. */
export const LONGEST_QR_LINK = 2953;

export type EventFailure =
  { code: "empty" | "foreign" | "encoding" | LinkFault } | { code: "bad-field"; field: string };

export class EventError extends Error {
  readonly failure: EventFailure;

  constructor(failure: EventFailure) {
    super(`Event pack refused: ${JSON.stringify(failure)}`);
    this.failure = failure;
  }
}

function checkSize(bytes: number): void {
  if (bytes > EVENT_LIMITS.bytes) throw new EventError({ code: "too-large" });
}

/** Gives an event pack's own fields alone and always in one order, so that equal ones have equal JSON. */
export function checkedEvent(value: unknown): EventPack {
  const { data, error } = eventPackSchema.safeParse(value);
  if (!data) throw new EventError({ code: "bad-field", field: error.issues[0]?.path.join(".") || "event" });
  return data;
}

export function eventFileName({ name, version }: EventPack): string {
  return `${slugOf(name) || "event"}-v${version}${SENT_FILE.ending}`;
}

/** `openIn` is the page that opens it, for someone who looks into the file. Refuses to make one that could not be read. */
export function eventFileText(pack: EventPack, openIn?: string): string {
  const event = checkedEvent(pack);
  const checksum = contentHash(JSON.stringify(event));
  const text = `${JSON.stringify({ type: FILE_MARKS.event, format: EVENT_FORMAT, openIn, checksum, event })}\n`;
  checkSize(strToU8(text).length);
  return text;
}

/** The end of a link, from its `#`. */
export function eventFragment(pack: EventPack): string {
  return packFragment(EVENT_LINK, checkedEvent(pack));
}

export function isEventFragment(fragment: string): boolean {
  return isFragmentOf(EVENT_LINK, fragment);
}

function readLink(text: string): EventPack {
  const isMeantAsEvent = findFragment(EVENT_LINK, text) !== undefined || /^#|\/notes\/events\b/.test(unwrapLink(text));
  if (!isMeantAsEvent) throw new EventError({ code: "foreign" });
  const link = unpackLink(EVENT_LINK, text);
  if ("fault" in link) throw new EventError({ code: link.fault });
  return checkedEvent(link.value);
}

function readFileText(text: string): EventPack {
  let file: { type?: unknown; format?: unknown; checksum?: unknown; event?: unknown };
  try {
    // Pasted from a message, it may have words above and below it.
    file = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    throw new EventError({ code: "cut" });
  }
  if (file.type !== FILE_MARKS.event) throw new EventError({ code: "foreign" });
  if (typeof file.format === "number" && file.format > EVENT_FORMAT) throw new EventError({ code: "newer" });
  if (file.format !== EVENT_FORMAT) throw new EventError({ code: "bad-field", field: "format" });
  const event = checkedEvent(file.event);
  if (contentHash(JSON.stringify(event)) !== file.checksum) throw new EventError({ code: "damaged" });
  return event;
}

/** Reads the text of a file, or any text that holds a link. Throws an `EventError`. */
export function readEventText(text: string): EventPack {
  checkSize(text.length);
  if (!text.trim()) throw new EventError({ code: "empty" });
  return text.includes(`"${FILE_MARKS.event}"`) ? readFileText(text) : readLink(text);
}

export async function readEventFile(file: Blob): Promise<EventPack> {
  checkSize(file.size);
  const text = utf8Text(await file.arrayBuffer());
  if (text === undefined) throw new EventError({ code: "encoding" });
  return readEventText(text);
}
