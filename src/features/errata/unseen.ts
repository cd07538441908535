import { useEffect } from "react";
import type { Difference } from "#core/diff/compare-editions.ts";
import { LANGUAGES } from "#core/model/language.ts";
import type { Pack } from "#core/model/pack.ts";
import { SEEN_TEXT_FORMAT, type SeenText } from "#core/records/seen-text.ts";
import { readRecord, write } from "#platform/database.ts";
import { createStore, type WritableStore } from "#platform/store.ts";
import { type OpenGame, useGame } from "#ui/game-context.ts";
import { useStore } from "#ui/use-store.ts";

type Unseen = Difference[] | "checking" | "unavailable";

const states = new WeakMap<Pack, WritableStore<Unseen>>();
const checked = new WeakSet<Pack>();

function stateOf(pack: Pack): WritableStore<Unseen> {
  const state = states.get(pack) ?? createStore<Unseen>("checking");
  states.set(pack, state);
  return state;
}

/** Replaces the snapshot, and forgets those under the `outdated` ids. */
function remember({ key, pack }: OpenGame, outdated: string[] = []): Promise<void> {
  const snapshot: SeenText = {
    id: `${key}/${pack.language}`,
    format: SEEN_TEXT_FORMAT,
    updatedAt: Date.now(),
    hash: pack.hash,
    rules: pack.rules.map(({ id, title, sections, body, erratum }) => ({ id, title, sections, body, erratum })),
  };
  return write(["seen"], (transaction) => {
    const store = transaction.objectStore("seen");
    return Promise.all([...outdated.map((id) => store.delete(id)), store.put(snapshot)]);
  });
}

async function findUnseen(game: OpenGame): Promise<Unseen> {
  // An update of the site never changes an imported game.
  if (game.ref.imported) return [];
  const seen = await readRecord("seen", `${game.key}/${game.pack.language}`);
  if (seen?.hash === game.pack.hash) return [];
  if (seen && seen.format > SEEN_TEXT_FORMAT) return "unavailable";
  const differences = seen
    ? (await import("#core/diff/compare-editions.ts")).compareEditions(seen.rules, game.pack.rules).differences
    : [];
  if (differences.length === 0) await remember(game);
  return differences;
}

/** What updates have changed in this game since the reader first opened it, or last marked its changes as read. */
export function useUnseen(): Unseen {
  const game = useGame();
  const state = stateOf(game.pack);
  useEffect(() => {
    if (checked.has(game.pack)) return;
    checked.add(game.pack);
    findUnseen(game).then(state.set, () => state.set("unavailable"));
  }, [game, state]);
  return useStore(state);
}

/** Changes read in one language are not news in the other. If storing fails, they are only offered again. */
export async function markAsSeen(game: OpenGame): Promise<void> {
  const everyLanguage = LANGUAGES.map((language) => `${game.key}/${language}`);
  await remember(game, everyLanguage).catch(() => undefined);
  stateOf(game.pack).set([]);
}
