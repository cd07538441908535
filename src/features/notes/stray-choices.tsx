import type { ReactNode } from "react";
import { gameKey, gameRefOf } from "#core/model/addresses.ts";
import { groupBy } from "#core/text/group.ts";
import { importedGames } from "#platform/packs.ts";
import { storedChoices } from "#platform/rulings.ts";
import { IdleChoice } from "#ui/rule/idle-choice.tsx";
import { useStore } from "#ui/use-store.ts";

/** The choices that were made in imported games that have been deleted, whose conflicts pages are gone with them. */
export function StrayChoices(): ReactNode {
  const imported = useStore(importedGames)?.map(({ id }) => gameKey({ id, imported: true }));
  const choices = useStore(storedChoices) ?? [];
  const stray = choices.filter(({ game }) => gameRefOf(game).imported && imported && !imported.includes(game));
  return [...groupBy(stray, ({ game }) => game)].map(([game, left]) => (
    <section key={game} className="notes-game">
      <h2>{left[0]?.gameTitle}</h2>
      {left.map((choice) => (
        <IdleChoice key={choice.id} choice={choice} reason="gameGone" />
      ))}
    </section>
  ));
}
