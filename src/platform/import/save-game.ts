import { LANGUAGES } from "#core/model/language.ts";
import { freeTitle } from "#core/records/game-titles.ts";
import type { ImportedGame, PickedContent } from "#core/records/imported-game.ts";
import { readRecords, write } from "#platform/database.ts";
import { type JobOptions, runJob } from "./run-job.ts";
import { GAME_STORES, putGame } from "./stored-games.ts";

function titlesOf(games: ImportedGame[]): Set<string> {
  return new Set(games.flatMap(({ entries }) => LANGUAGES.map((language) => entries[language].title)));
}

/** Compiles what was read and stores it whole or not at all, as a new game or in place of one. Gives the game's id. */
export async function saveGame(
  reading: PickedContent,
  replaces: string | undefined,
  options: JobOptions,
): Promise<string> {
  const othersOf = (games: ImportedGame[]): ImportedGame[] => games.filter(({ id }) => id !== replaces);
  const others = othersOf(await readRecords("games"));
  // Two versions of a document often bear one title, and a list of games must tell them apart.
  const title = freeTitle((reading.kind === "draft" ? reading.draft : reading).title.trim(), titlesOf(others));
  const packed = await runJob("compileNew", { reading, title, replaces, taken: others.map(({ id }) => id) }, options);
  let isFree = false;
  await write(GAME_STORES, async (transaction) => {
    const current = othersOf(await readRecords("games", transaction));
    isFree = !current.some(({ id }) => id === packed.id) && !titlesOf(current).has(title);
    if (isFree) await putGame(transaction, packed);
  });
  // Another tab took the id or the title while this one was compiling, and a transaction cannot wait for the compiler.
  return isFree ? packed.id : saveGame(reading, replaces, options);
}
