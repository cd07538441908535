import { type ReactNode, useMemo } from "react";
import { gameKey } from "#core/model/addresses.ts";
import { withoutGameName } from "#core/search/game-names.ts";
import { useLanguage } from "#i18n/use-translation.ts";
import { GameContext } from "#ui/game-context.ts";
import { PagePart } from "#ui/page-part.tsx";
import { Slot } from "#ui/slot.tsx";
import { useFilledGame } from "#ui/use-filled-game.ts";
import { usePack } from "#ui/use-pack.ts";
import type { ListedGame } from "./across-games.ts";
import { useSettled } from "./use-settled.ts";

/** Notes, tools and conflicts are searched on the page's own thread, so they wait for a gap in the typing. */
const EXTRAS_AFTER_MS = 250;
/** On the home page that also loads each game's text. */
const ALL_EXTRAS_AFTER_MS = 700;

export function Extras({ query }: { query: string }): ReactNode {
  const settled = useSettled(query, EXTRAS_AFTER_MS);
  return useMemo(() => settled && <Slot name="searchExtras" query={settled} />, [settled]);
}

function ExtrasOfGame({ listed: { ref, summary }, query }: { listed: ListedGame; query: string }): ReactNode {
  const pack = usePack(ref, useLanguage());
  const game = useFilledGame(ref, pack);
  if (!game) return null;
  return (
    <GameContext value={game}>
      <div className="search-extras" data-accent={summary.accent}>
        <span className="tag tag-solid">{summary.shortTitle}</span>
        <Slot name="searchExtras" query={withoutGameName(summary, query) ?? query} />
      </div>
    </GameContext>
  );
}

export function ExtrasOfGames({ games, query }: { games: ListedGame[]; query: string }): ReactNode {
  const settled = useSettled(query, ALL_EXTRAS_AFTER_MS);
  return useMemo(
    () =>
      settled &&
      games.map((listed) => (
        <PagePart key={gameKey(listed.ref)}>
          <ExtrasOfGame listed={listed} query={settled} />
        </PagePart>
      )),
    [games, settled],
  );
}
