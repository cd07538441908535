import type { EventPack } from "#core/model/event.ts";

export const SEEN_EVENT_FORMAT = 1;

/** A record of the store "seenEvents": an event pack that is built into a game, as this device last found it there. */
export interface SeenEvent {
  /** Made by `seenEventId`. */
  id: string;
  format: typeof SEEN_EVENT_FORMAT;
  event: EventPack;
  /** The version that it replaced without asking, if it did. */
  replaced?: EventPack;
  /** The player has neither opened the changes from `replaced` nor hidden the news of them. */
  isNews: boolean;
}

export function seenEventId({ game, id }: Pick<EventPack, "game" | "id">): string {
  return `${game}#${id}`;
}
