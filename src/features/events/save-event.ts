import { isSameEvent } from "#core/events/compare-events.ts";
import { checkedEvent } from "#core/events/format.ts";
import type { EventPack } from "#core/model/event.ts";
import { STORED_EVENT_FORMAT, type StoredEvent } from "#core/records/stored-event.ts";
import { readRecord, write } from "#platform/database.ts";
import { storedEvents } from "#platform/stored-events.ts";

/** `next` gets what is stored at that moment, which another tab may have changed, and gives what is to be stored. */
async function update(
  id: string,
  next: (stored: StoredEvent | undefined) => (EventPack & Pick<StoredEvent, "on" | "own">) | undefined,
): Promise<void> {
  await write(["events"], async (transaction) => {
    const event = next(await readRecord("events", id, transaction));
    if (!event) return;
    const { on, own } = event;
    const record: StoredEvent = { ...checkedEvent(event), format: STORED_EVENT_FORMAT, updatedAt: Date.now(), on, own };
    await transaction.objectStore("events").put(record);
  });
  await storedEvents.refresh();
}

export function acceptEvent(event: EventPack): Promise<void> {
  return update(event.id, (stored) => (stored && stored.version > event.version ? undefined : { ...event, on: true }));
}

/** Stores an organiser's event pack. Its version rises if it differs from the last one that this device published. */
export function publishEvent(event: EventPack, leftOut: string[]): Promise<void> {
  return update(event.id, (stored) => ({
    ...(stored && isSameEvent(stored, event) ? stored : { ...event, version: (stored?.version ?? 0) + 1 }),
    on: true,
    own: { leftOut },
  }));
}

/** An event that is built into the site is stored when it is first switched. */
export function switchEvent(event: EventPack, on: boolean): Promise<void> {
  return update(event.id, (stored) => ({ ...(stored && stored.version >= event.version ? stored : event), on }));
}
