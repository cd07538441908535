import type { RosterDesign } from "#core/records/saved-roster.ts";
import { rosterDesignSchema } from "#core/records/schemas.ts";
import { type LinkFault, type LinkKind, packFragment, unpackLink } from "#core/text/packed-link.ts";

/** An army of the most units is within its limit, even with names that do not compress. */
export const ROSTER_LINK: LinkKind = { word: "roster", format: 1, mostBytes: 2_000_000 };

/** The end of a link, from its `#`. Lists stand in for objects, to keep its QR code small. */
export function rosterFragment({ army, name, limit, settings, units }: RosterDesign): string {
  const rows = units.map((unit) => [unit.type, unit.name, unit.upgrades, unit.count, unit.price]);
  return packFragment(ROSTER_LINK, [army, name, limit, settings, rows]);
}

/** Throws if the value is no roster. */
function designIn(value: unknown): RosterDesign {
  const [army, name, limit, settings, rows] = value as unknown[];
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
export function readRosterFragment(fragment: string): { design: RosterDesign } | { fault: LinkFault } {
  const link = unpackLink(ROSTER_LINK, fragment);
  if ("fault" in link) return link;
  try {
    return { design: designIn(link.value) };
  } catch {
    return { fault: "damaged" };
  }
}
