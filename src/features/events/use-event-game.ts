import { use, useMemo } from "react";
import { gameKey, gameRefOf } from "#core/model/addresses.ts";
import type { EventPack } from "#core/model/event.ts";
import { gameWithToken } from "#core/records/game-identity.ts";
import type { ImportedGame } from "#core/records/imported-game.ts";
import { useLanguage } from "#i18n/use-translation.ts";
import { loadPack } from "#platform/packs.ts";
import { type OpenGame, openGame } from "#ui/game-context.ts";
import { usePack } from "#ui/use-pack.ts";

/** The game with this key; undefined when the device lacks it. It suspends while the game loads. */
export function useGameByKey(key: string): OpenGame | undefined {
  const pack = usePack(gameRefOf(key), useLanguage());
  return useMemo(() => pack && openGame(gameRefOf(key), pack), [key, pack]);
}

/**
 * The game for an event pack that arrives. One that its organiser imported may have another id here or be bundled, and
 * one that his site bundles may be imported here.
 */
export function useGameForEvent({ game, gameToken }: EventPack, games: ImportedGame[]): OpenGame | undefined {
  const language = useLanguage();
  const { id, imported } = gameRefOf(game);
  const handed = imported && gameToken && gameWithToken(games, { id, token: gameToken });
  const named = useGameByKey(handed ? gameKey({ id: handed.id, imported }) : game);
  if (named) return named;
  const twin = { id, imported: !imported };
  const pack = use(loadPack(twin, language));
  return pack && openGame(twin, pack);
}
