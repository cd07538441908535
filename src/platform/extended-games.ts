import { isExtension, storedGameRef } from "#core/records/extension.ts";
import { isTextList, preference } from "./preference.ts";

/**
 * The bundled games to which the player may have added documents. Only these wait for the database before they open.
 * Should the list be lost, it is made again when the games are next listed.
 */
export const extendedGames = preference<string[]>("extended", [], isTextList);

export function noteIfExtension(stored: { id: string }): void {
  const { id } = storedGameRef(stored.id);
  if (isExtension(stored) && !extendedGames.get().includes(id)) extendedGames.set([...extendedGames.get(), id]);
}
