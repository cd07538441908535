import { createContext, use } from "react";
import { address, type GameRef, gameKey } from "#core/model/addresses.ts";
import type { Pack } from "#core/model/pack.ts";
import { Rulebook } from "#core/model/rulebook.ts";
import { chosenLevel } from "#platform/settings.ts";
import { useStore } from "./use-store.ts";

export interface OpenGame {
  ref: GameRef;
  /** Names the game in whatever is stored for it. */
  key: string;
  pack: Pack;
  book: Rulebook;
  /** Set where gaps can be filled: the pack as it is without the values that `pack` then holds. */
  unfilled?: Pack;
  /** An address inside the game: `path()` is its first screen, `path(rule.id)` a rule. */
  path(...segments: string[]): string;
}

export function openGame(ref: GameRef, pack: Pack): OpenGame {
  const key = gameKey(ref);
  return { ref, key, pack, book: Rulebook.of(pack), path: (...segments) => address(pack.language, key, ...segments) };
}

export const GameContext = createContext<OpenGame | undefined>(undefined);

export function useGame(): OpenGame {
  const game = use(GameContext);
  if (!game) throw new Error("This component belongs inside a game.");
  return game;
}

/** The level that the player chose for this game, if any. */
export function useLevel(): string | undefined {
  const { key, book } = useGame();
  const level = useStore(chosenLevel(key));
  return level && book.levels.has(level) ? level : undefined;
}
