import type { Tool } from "#core/model/tool.ts";
import { preference } from "#platform/preference.ts";
import { useGame } from "#ui/game-context.ts";
import { useStore } from "#ui/use-store.ts";

/** What the player has entered in a tool, kept on the device and the same in every language. Null before any entry. */
export function useToolState<State>(
  tool: Tool,
  accepts: (value: unknown) => value is State,
): [State | null, (state: State | null) => void] {
  const store = preference<State | null>(`${tool.kind}:${useGame().key}:${tool.id}`, null, accepts);
  return [useStore(store), store.set];
}
