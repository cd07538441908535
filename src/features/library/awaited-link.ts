import { createStore } from "#platform/store.ts";

/** The link that asked for a game's file, so that it can be followed once the game is there. */
export const awaitedLink = createStore<{ id: string; token: string | null; address: string } | undefined>(undefined);
