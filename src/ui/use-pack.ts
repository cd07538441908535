import { startTransition, use, useEffect, useState } from "react";
import type { GameRef } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import type { Pack } from "#core/model/pack.ts";
import { onStoreChange } from "#platform/database.ts";
import { loadPack } from "#platform/packs.ts";

/** Rises whenever an imported game is saved, replaced or deleted, in this tab or another. */
export function useImportedRevision(): number {
  const [revision, setRevision] = useState(0);
  // In a transition the page stays on show while the new pack is being read.
  useEffect(() => onStoreChange("packs", () => startTransition(() => setRevision((last) => last + 1))), []);
  return revision;
}

/** A game's pack as it is stored now; undefined when there is no such game. It suspends while the pack loads. */
export function usePack(game: GameRef, language: Language): Pack | undefined {
  useImportedRevision();
  return use(loadPack(game, language));
}
