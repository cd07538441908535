import type { RulePhoto } from "#core/records/rule-photo.ts";
import { rulePhotos } from "#platform/rule-photos.ts";
import { useGame } from "./game-context.ts";
import { useStore } from "./use-store.ts";

/** The player's photos under a rule of the open game, in the order in which they were added. */
export function usePhotos(rule: string): RulePhoto[] {
  const { key } = useGame();
  return useStore(rulePhotos)?.filter((photo) => photo.game === key && photo.rule === rule) ?? [];
}
