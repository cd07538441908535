import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import CRC32 from "crc-32";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import { rosterDesignSchema } from "#core/records/schemas.ts";

const PREFIX = "#roster=";
const LINK_FORMAT = 1;

/** An army of the most units fits in both, even with names that do not compress. */
export const ROSTER_LINK_LIMITS = { characters: 100_000, unpackedBytes: 2_000_000 } as const;

export type RosterLinkFault = "cut" | "damaged" | "newer" | "too-large";

const checksumOf = (data: string): string => (CRC32.str(data) >>> 0).toString(36);

/** The end of a link, from its `#`: the format, the data's length and checksum, and the data. */
export function rosterFragment({ army, name, limit, settings, units }: RosterDesign): string {
  const rows = units.map((unit) => [unit.type, unit.name, unit.upgrades, unit.count, unit.price]);
  const data = toBase64url(deflateSync(strToU8(JSON.stringify([army, name, limit, settings, rows])), { level: 9 }));
  return PREFIX + [LINK_FORMAT, data.length, checksumOf(data), data].join(".");
}

/** Whether a fragment was meant as a roster, however little of it is left. */
export function isRosterFragment(fragment: string): boolean {
  return fragment.length > 1 && PREFIX.startsWith(fragment.slice(0, PREFIX.length));
}

function designIn(data: string): RosterDesign {
  // What does not fit in the buffer is dropped, which leaves no valid JSON.
  const bytes = inflateSync(fromBase64url(data), { out: new Uint8Array(ROSTER_LINK_LIMITS.unpackedBytes) });
  const [army, name, limit, settings, rows] = JSON.parse(strFromU8(bytes));
  const units = (rows as unknown[][]).map(([type, ownName, upgrades, count, price], place) => ({
    key: String(place),
    type,
    name: ownName,
    upgrades,
    count,
    price: price ?? undefined,
  }));
  return rosterDesignSchema.parse({ army, name, limit: limit ?? undefined, settings, units });
}

/** All of a link's roster or none of it, since an army with a unit missing would look whole. */
export function readRosterFragment(fragment: string): { design: RosterDesign } | { fault: RosterLinkFault } {
  if (fragment.length > ROSTER_LINK_LIMITS.characters) return { fault: "too-large" };
  const [format, length, checksum, rest] = fragment.slice(PREFIX.length).split(".");
  if (Number(format) > LINK_FORMAT) return { fault: "newer" };
  if (rest === undefined || rest.length < Number(length)) return { fault: "cut" };
  // A sentence's bracket or comma may have stuck to the link's end.
  const data = rest.slice(0, Number(length));
  if (Number(format) !== LINK_FORMAT || checksumOf(data) !== checksum) return { fault: "damaged" };
  try {
    return { design: designIn(data) };
  } catch {
    return { fault: "damaged" };
  }
}
