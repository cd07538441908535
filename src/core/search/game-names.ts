import type { GameSummary } from "#core/model/game.ts";
import { polishStem } from "#core/text/polish-root.ts";
import { keyOf, type TextWord, wordsOf } from "#core/text/words.ts";

const SHORTEST_NAME = 3;
/** The first word of a longer id names the game when it is this long. */
const SHORTEST_FIRST_WORD = 6;
/** A shorter name is not inflected, or it would be taken for too many words. */
const SHORTEST_INFLECTED = 5;

const keysOf = (text: string): string[] => wordsOf(text).map((word) => keyOf(word.text));

/** Longest first: its titles, its id, the initials of its title and the first word of its id. */
function namesOf({ id, title, shortTitle }: GameSummary): string[][] {
  const initials = keysOf(title).map((key) => key.charAt(0));
  const first = keysOf(id).filter((key, place) => place === 0 && key.length >= SHORTEST_FIRST_WORD);
  return [keysOf(title), keysOf(shortTitle), keysOf(id), [initials.join("")], first]
    .filter((name) => name.join("").length >= SHORTEST_NAME)
    .sort((one, other) => other.length - one.length);
}

function isFormOf(name: string, key = ""): boolean {
  return (
    key === name || (name.length >= SHORTEST_INFLECTED && polishStem(key.replace(/ie$/, "e")) === polishStem(name))
  );
}

/** The words of a query that name a game; none when it is not named. */
export function wordsNaming(game: GameSummary, query: string): TextWord[] {
  const words = wordsOf(query);
  const keys = words.map(({ text }) => keyOf(text));
  for (const name of namesOf(game)) {
    const start = keys.findIndex((_, place) => name.every((key, offset) => isFormOf(key, keys[place + offset])));
    if (start >= 0) return words.slice(start, start + name.length);
  }
  return [];
}

/** The query less the game's name; undefined when it does not name the game. */
export function withoutGameName(game: GameSummary, query: string): string | undefined {
  const words = wordsNaming(game, query);
  if (words.length === 0) return undefined;
  return (query.slice(0, words[0]?.start) + query.slice(words.at(-1)?.end).trimStart()).trimStart();
}
