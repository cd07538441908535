// An imported game keeps its id from device to device, unless an unrelated game has that id there. So whatever names
// it for another device also gives its token, by which it is found under any id.

import type { GameRef } from "#core/model/addresses.ts";
import type { GameIdentity, ImportedGame } from "./imported-game.ts";

/** The field of an address's query that holds the token. */
export const TOKEN_FIELD = "of";

export function tokenQuery(token: string | undefined): string {
  return token ? `?${TOKEN_FIELD}=${token}` : "";
}

/** Undefined for a bundled game, and for an imported one that has no token yet. */
export function tokenOfGame(ref: GameRef, games: Pick<ImportedGame, "id" | "identity">[] = []): string | undefined {
  return ref.imported ? games.find(({ id }) => id === ref.id)?.identity?.token : undefined;
}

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
