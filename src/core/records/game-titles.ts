import { LANGUAGES, perLanguage } from "#core/model/language.ts";
import type { ImportedGame } from "./imported-game.ts";

/** `wanted` or, when that is taken, the same with a count. */
export function freeTitle(wanted: string, taken: ReadonlySet<string>): string {
  let title = wanted;
  for (let count = 2; taken.has(title); count++) title = `${wanted} (${count})`;
  return title;
}

const isDisplaced = ({ id, identity }: ImportedGame): number => Number(identity !== undefined && identity.id !== id);

/**
 * A backup, a game's file or an earlier release may have brought two games with one title. The one that had to take
 * another id is listed with a count, or else the later one.
 */
export function withDistinctTitles(games: ImportedGame[]): ImportedGame[] {
  const taken = perLanguage((language) => new Set(games.map(({ entries }) => entries[language].title)));
  const seen = perLanguage(() => new Set<string>());
  const renamed = new Map<ImportedGame, ImportedGame>();
  const inTurn = games.toSorted(
    (one, other) => isDisplaced(one) - isDisplaced(other) || one.updatedAt - other.updatedAt,
  );
  for (const game of inTurn) {
    for (const language of LANGUAGES) {
      const { title, shortTitle } = game.entries[language];
      if (seen[language].has(title)) {
        const free = freeTitle(title, taken[language]);
        const { entries } = renamed.get(game) ?? game;
        const entry = { ...entries[language], title: free, shortTitle: shortTitle + free.slice(title.length) };
        renamed.set(game, { ...game, entries: { ...entries, [language]: entry } });
        taken[language].add(free);
      }
      seen[language].add(title);
    }
  }
  return games.map((game) => renamed.get(game) ?? game);
}

/** A narrow list shows about this many letters of a title. */
const OPENING_LENGTH = 12;

/** A title for a narrow list: of a long opening that it shares with another title, only the first letters are left. */
export function tellingTitle(title: string, titles: string[]): string {
  const shared = (other: string): number => {
    let length = 0;
    while (length < title.length && title[length] === other[length]) length++;
    return length;
  };
  const longest = Math.max(0, ...titles.filter((other) => other !== title).map(shared));
  const from = title.lastIndexOf(" ", longest) + 1;
  return from > 2 * OPENING_LENGTH ? `${title.slice(0, OPENING_LENGTH).trimEnd()}… ${title.slice(from)}` : title;
}
