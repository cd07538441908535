import type { ImportedGame, PickedContent } from "#core/records/imported-game.ts";
import { readRecords, write } from "#platform/database.ts";
import { type JobOptions, runJob } from "./run-job.ts";
import { GAME_STORES, putGame } from "./stored-games.ts";

/** Two versions of a document often bear one title, and a list of games must tell them apart. */
function withFreeTitle(reading: PickedContent, others: ImportedGame[]): PickedContent {
  if (reading.kind === "folder") return reading;
  const taken = new Set(others.map(({ entries }) => entries[reading.draft.language].title));
  const wanted = reading.draft.title.trim();
  let title = wanted;
  for (let count = 2; taken.has(title); count++) title = `${wanted} (${count})`;
  return { ...reading, draft: { ...reading.draft, title } };
}

/** Compiles what was read and stores it whole or not at all, as a new game or in place of one. Gives the game's id. */
export async function saveGame(
  reading: PickedContent,
  replaces: string | undefined,
  options: JobOptions,
): Promise<string> {
  const others = (await readRecords("games")).filter(({ id }) => id !== replaces);
  const request = { reading: withFreeTitle(reading, others), replaces, taken: others.map(({ id }) => id) };
  const packed = await runJob("compileNew", request, options);
  await write(GAME_STORES, (transaction) => putGame(transaction, packed));
  return packed.id;
}
