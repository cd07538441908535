import { use, useMemo } from "react";
import { gameRefOf } from "#core/model/addresses.ts";
import { useLanguage } from "#i18n/use-translation.ts";
import { loadPack } from "#platform/packs.ts";
import { type OpenGame, openGame } from "#ui/game-context.ts";
import { usePack } from "#ui/use-pack.ts";

/** The game with this key; undefined when the device lacks it. It suspends while the game loads. */
export function useGameByKey(key: string): OpenGame | undefined {
  const pack = usePack(gameRefOf(key), useLanguage());
  return useMemo(() => pack && openGame(gameRefOf(key), pack), [key, pack]);
}

/** The game for an event pack that arrives. One that its organiser imported may be bundled here, or the reverse. */
export function useGameForEvent(key: string): OpenGame | undefined {
  const language = useLanguage();
  const named = useGameByKey(key);
  if (named) return named;
  const { id, imported } = gameRefOf(key);
  const twin = { id, imported: !imported };
  const pack = use(loadPack(twin, language));
  return pack && openGame(twin, pack);
}
