import type { GameIndex } from "./game-index.ts";
import { readQuery } from "./query.ts";
import type { Phrase } from "./search-index.ts";
import type { Sought } from "./sought.ts";

const LONGEST_QUERY = 2000;
/** A text outside the index either matches or does not, so the doubtful readings are left out. */
const LEAST_TRUST = 0.7;

/** A query's telling words with all that the game reads them as: forms, corrections and synonyms. */
export function readSought(game: GameIndex, query: string): Sought[] {
  const namesOf = (term: number): Phrase[] => game.entryOf(term)?.names ?? [[term]];
  return readQuery(query.slice(0, LONGEST_QUERY), game).telling.map(({ key, readings }) => ({
    key,
    names: [...readings]
      .flatMap(([term, trust]) => (trust >= LEAST_TRUST ? namesOf(term) : []))
      .map((name) => name.map((term) => game.lexicon.formsOf(term))),
  }));
}
