import { useEffect, useState } from "react";
import type { Rule } from "#core/model/rule.ts";
import { tokenQuery } from "#core/records/game-identity.ts";
import { readRecord } from "#platform/database.ts";
import { useGame } from "./game-context.ts";

/** The query by which another device finds the open game. A bundled game needs none. */
export function useGameQuery(): string {
  const { ref } = useGame();
  const [token, setToken] = useState<string>();
  useEffect(() => {
    if (ref.imported)
      readRecord("games", ref.id).then(
        (game) => setToken(game?.identity?.token),
        () => {},
      );
  }, [ref.id, ref.imported]);
  return tokenQuery(ref.imported ? token : undefined);
}

/**
 * The address that opens a rule on another device, which must have been handed the game if it is an imported one.
 * A rule of the player's own document in a bundled game has none.
 */
export function useRuleLink(rule: Rule): string | undefined {
  const { book, path } = useGame();
  const query = useGameQuery();
  if (book.documents.get(rule.document)?.isAdded) return undefined;
  return path(rule.id) + query;
}
