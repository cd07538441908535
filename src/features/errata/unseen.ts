import { useEffect } from "react";
import type { GameNews, NewsItem } from "#core/diff/news.ts";
import { DEFAULT_LANGUAGE, perLanguage } from "#core/model/language.ts";
import { forgetFailedLoads, listedPack } from "#platform/packs.ts";
import { isText, preference } from "#platform/preference.ts";
import { boot } from "#platform/site.ts";
import { createStore } from "#platform/store.ts";
import { useGame } from "#ui/game-context.ts";
import { useStore } from "#ui/use-store.ts";
import { findNews, openedGames, rememberAsSeen } from "./seen-texts.ts";

/** By the id of each bundled game that has been checked. An update of the site never changes an imported game. */
export const newsByGame = createStore<ReadonlyMap<string, GameNews | "unavailable">>(new Map());

/** The version of the site whose changes the player has been told of, or which had none. */
export const announcedVersion = preference<string | undefined>("announced", undefined, isText);

const checks = new Map<string, Promise<void>>();

function setNews(game: string, news: GameNews | "unavailable"): void {
  newsByGame.set(new Map(newsByGame.get()).set(game, news));
}

function check(game: string): Promise<void> {
  const checking =
    checks.get(game) ??
    findNews(game).then(
      (news) => setNews(game, news),
      () => setNews(game, "unavailable"),
    );
  checks.set(game, checking);
  return checking;
}

/** Checks every game that this device has opened and the site still has. A first visit thus needs no catalog. */
export async function checkOpenedGames(): Promise<void> {
  for (const id of await openedGames()) if (await listedPack(id, DEFAULT_LANGUAGE)) await check(id);
}

export function markAsAnnounced(): void {
  announcedVersion.set(boot().version);
}

/** Looks for changed rules after an update. Once it has found none, or the player has seen them, it costs nothing. */
export async function checkAfterUpdate(): Promise<void> {
  if (announcedVersion.get() === boot().version) return;
  try {
    await checkOpenedGames();
  } catch {
    // The next visit looks again, and a page that needs the catalog must not inherit this failure.
    forgetFailedLoads();
    return;
  }
  const isQuiet = (news: GameNews | "unavailable"): boolean =>
    news !== "unavailable" && Object.values(news).flat().length === 0;
  if ([...newsByGame.get().values()].every(isQuiet)) markAsAnnounced();
}

/** What updates have changed in this game since the reader first opened it, or last marked its changes as read. */
export function useUnseen(): NewsItem[] | "checking" | "unavailable" {
  const { ref, pack } = useGame();
  const news = useStore(newsByGame).get(ref.id) ?? "checking";
  useEffect(() => {
    if (!ref.imported) check(ref.id);
  }, [ref]);
  if (ref.imported) return [];
  return typeof news === "string" ? news : news[pack.language];
}

/** If storing fails, the changes are only offered again on the next visit. */
export async function markAsSeen(game: string): Promise<void> {
  await rememberAsSeen(game).catch(() => undefined);
  setNews(
    game,
    perLanguage(() => []),
  );
}
