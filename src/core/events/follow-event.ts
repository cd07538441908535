import type { EventPack } from "#core/model/event.ts";
import { SEEN_EVENT_FORMAT, type SeenEvent, seenEventId } from "#core/records/seen-event.ts";
import { eventStanding } from "./compare-events.ts";

/**
 * What to remember on finding the event pack `builtIn` in a game, or undefined if `seen` still holds. `stored` is the
 * version that the player accepted or switched, which prevails unless it is older.
 */
export function followEvent(builtIn: EventPack, seen?: SeenEvent, stored?: EventPack): SeenEvent | undefined {
  // An older version is found by a tab that has not taken the site's update yet.
  if (["same", "older"].includes(eventStanding(builtIn, seen?.event))) return undefined;
  const found: SeenEvent = { id: seenEventId(builtIn), format: SEEN_EVENT_FORMAT, event: builtIn, isNews: false };
  if (stored && stored.version >= builtIn.version) return found;
  // Changes that were never read are not dropped by the next update.
  const known = seen?.isNews ? seen.replaced : seen?.event;
  const replaced = stored && stored.version >= (known?.version ?? 0) ? stored : known;
  return replaced ? { ...found, replaced, isNews: true } : found;
}
