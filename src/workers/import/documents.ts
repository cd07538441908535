import { changeShelf, type ShelfChange } from "#core/importer/change-shelf.ts";
import { mendedPassages } from "#core/importer/kept-mends.ts";
import { findEdition, savedDocuments } from "#core/importer/shelf.ts";
import type { Draft } from "#core/model/draft.ts";
import type { Mends } from "#core/model/mending.ts";
import { ownDocuments, ownPart, type StoredSource, wholeSource } from "#core/records/extension.ts";
import type { PackedGame } from "#core/records/imported-game.ts";
import { compileOrRefuse } from "./compile.ts";

export interface DocumentRequest {
  /** Its draft is as it was read. */
  change: ShelfChange;
  mends?: Mends;
}

export interface PackedChange {
  packed: PackedGame;
  document: string;
  superseded: string[];
}

/** Compiles a stored game as a change to its documents would leave it. */
export async function compileChanged({
  stored,
  change,
  mends,
}: DocumentRequest & { stored: StoredSource }): Promise<PackedChange> {
  const mended =
    "draft" in change && mends
      ? {
          ...change,
          draft: { ...change.draft, chunks: mends.chunks },
          mended: mendedPassages([], change.draft.chunks, mends),
        }
      : change;
  const { source, document, superseded } = changeShelf(wholeSource(stored), mended);
  const packed = await compileOrRefuse(ownPart(source, stored));
  return { packed, document, superseded };
}

/** The id of the player's own document that a draft is an edition of. */
export function editionOf({ stored, draft }: { stored: StoredSource; draft: Draft }): string | undefined {
  return findEdition(ownDocuments(stored, savedDocuments(wholeSource(stored))), draft)?.id;
}
