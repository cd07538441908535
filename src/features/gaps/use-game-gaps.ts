import "#i18n/gaps-texts.ts";
import { useMemo } from "react";
import type { ValueInForce } from "#core/model/fill-gaps.ts";
import { type Gap, gapsOf } from "#core/model/gaps.ts";
import { gameValues } from "#core/records/game-values.ts";
import type { StoredValue } from "#core/records/stored-value.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { storedValues } from "#platform/stored-values.ts";
import { useGame } from "#ui/game-context.ts";
import { useStore } from "#ui/use-store.ts";

export interface GameGaps {
  /** In the order of the book. */
  gaps: Gap[];
  /** By the names of those gaps. */
  values: Map<string, ValueInForce>;
  /** The player's values whose gap the game no longer has. */
  strays: StoredValue[];
}

export function useGameGaps(): GameGaps {
  const { key, pack, unfilled = pack } = useGame();
  const stored = useStore(storedValues);
  const events = useStore(storedEvents);
  return useMemo(() => {
    const named = gapsOf(unfilled);
    const inForce = gameValues(key, unfilled, { values: stored, events }).filter(({ gap }) => named.has(gap));
    return {
      gaps: [...named.values()],
      values: new Map(inForce.map((value) => [value.gap, value])),
      strays: stored?.filter(({ game, gap }) => game === key && !named.has(gap)) ?? [],
    };
  }, [key, unfilled, stored, events]);
}
