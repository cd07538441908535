import { useMemo } from "react";
import type { Note } from "#core/records/note.ts";
import { groupBy } from "#core/text/group.ts";
import { collection } from "#platform/collection.ts";
import { useStore } from "#ui/use-store.ts";

const rulings = collection("notes", (notes) => notes.filter(({ kind }) => kind === "ruling"));

/** Gives the rulings that the player has recorded under a rule, oldest first. */
export function useRulings(): (game: string, rule: string) => Note[] {
  const all = useStore(rulings);
  return useMemo(() => {
    const byRule = groupBy(all ?? [], ({ game, rule }) => `${game} ${rule}`);
    return (game, rule) => byRule.get(`${game} ${rule}`) ?? [];
  }, [all]);
}
