// An imported game keeps its id from device to device, unless an unrelated game has that id there. So whatever names
// it for another device also gives its token, by which it is found under any id.

import type { GameIdentity, ImportedGame } from "./imported-game.ts";

/** The field of an address's query that holds the token. */
export const TOKEN_FIELD = "of";

export function newIdentity(id: string): GameIdentity {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return { id, token: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") };
}

/** A restore can leave two versions of one game. The one with the expected `id` is meant, or else the later. */
export function gameWithToken<Game extends Pick<ImportedGame, "id" | "identity" | "updatedAt">>(
  games: Game[],
  { id, token }: GameIdentity,
): Game | undefined {
  const versions = games.filter(({ identity }) => identity?.token === token);
  return versions.find((game) => game.id === id) ?? versions.sort((one, other) => other.updatedAt - one.updatedAt)[0];
}
