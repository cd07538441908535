import { useEffect, useMemo, useState } from "react";
import { gameRefOf } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import type { SheetItem } from "#core/records/saved-sheet.ts";
import { entryOf, withPhotos } from "#core/sheets/entries.ts";
import { loadPack } from "#platform/packs.ts";
import { rulePhotos } from "#platform/rule-photos.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { storedValues } from "#platform/stored-values.ts";
import { type OpenGame, openGame, useGame } from "#ui/game-context.ts";
import { filledGame } from "#ui/use-filled-game.ts";
import { useImportedRevision } from "#ui/use-pack.ts";
import { useStore } from "#ui/use-store.ts";
import type { GameEntry } from "./paper/source.tsx";

export interface ItemEntry extends GameEntry {
  item: SheetItem;
}

/** A game that is gone, or cannot be loaded now, is left out. */
async function openGames(keys: string[], language: Language): Promise<OpenGame[]> {
  const games = keys.map(async (key) => {
    const ref = gameRefOf(key);
    const pack = await loadPack(ref, language).catch(() => undefined);
    return pack ? [openGame(ref, pack)] : [];
  });
  return (await Promise.all(games)).flat();
}

/** The items that can be printed, with what they print; undefined while their games load. */
export function useEntries(items: SheetItem[]): ItemEntry[] | undefined {
  const current = useGame();
  const { language } = current.pack;
  const otherKeys = JSON.stringify(
    [...new Set(items.map(({ game }) => game))].filter((key) => key !== current.key).sort(),
  );
  const [others, setOthers] = useState<{ language: Language; games: OpenGame[] }>();
  const values = useStore(storedValues);
  const events = useStore(storedEvents);
  const revision = useImportedRevision();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a game that was replaced must be read again
  useEffect(() => {
    let wanted = true;
    openGames(JSON.parse(otherKeys), language).then((games) => wanted && setOthers({ language, games }));
    return () => {
      wanted = false;
    };
  }, [otherKeys, language, revision]);
  const photos = useStore(rulePhotos);
  return useMemo(() => {
    if (others?.language !== language || !photos) return undefined;
    const filled = others.games.map(({ ref, pack }) => filledGame(ref, pack, { values, events }));
    const games = new Map([current, ...filled].map((game) => [game.key, game]));
    return items.flatMap((item) => {
      const game = games.get(item.game);
      const entry = game && entryOf(item, game.pack);
      return entry ? [{ item, game, entry: withPhotos(entry, item, photos) }] : [];
    });
  }, [items, current, others, language, values, events, photos]);
}
