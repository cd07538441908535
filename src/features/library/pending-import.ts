import type { GameRef } from "#core/model/addresses.ts";
import type { GameDocument } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import type { Mending } from "#core/model/mending.ts";
import type { ImportedGame, PickedContent } from "#core/records/imported-game.ts";
import { slugOf } from "#core/text/fold.ts";
import type { ReadRequest } from "#platform/import/run-job.ts";
import { createStore } from "#platform/store.ts";

export interface PendingImport {
  /** What was picked, and how it was read. */
  request: ReadRequest;
  /** Its chunks are as they were read. */
  reading: PickedContent;
  /** None for a zip. */
  mending?: Mending;
  /** The game that it is to join, and the document there of which it may be an edition. Without one it is a new game. */
  target?: { game: GameRef; title: string; edition?: GameDocument };
  /** It is to take the place of the other version on the device. */
  replacing?: boolean;
}

/** Kept outside the page, so that a look at a rule does not cost the player their edits. */
export const pendingImport = createStore<PendingImport | undefined>(undefined);

/** Photos of pages, in order. A camera keeps no copy of them, so they wait here until their game is saved. */
export const pendingPhotos = createStore<File[]>([]);

/** The share of rule ids that two versions of one document have in common, at least. */
const SAME_DOCUMENT = 0.5;

function withoutNumbers(title: string): string {
  return slugOf(title.replace(/\d/g, ""));
}

/** The stored game that is most likely another version of what was read: by its rules' ids, or else by its title. */
export function otherVersion(
  reading: PickedContent,
  games: ImportedGame[],
  language: Language,
): ImportedGame | undefined {
  const ids = new Set(reading.kind === "draft" ? reading.draft.chunks.map(({ id }) => id) : reading.ruleIds);
  const title = withoutNumbers(reading.kind === "draft" ? reading.draft.title : reading.title);
  const likeness = ({ files, entries }: ImportedGame): number => {
    const theirs = new Set(files.map(({ path }) => path.slice(path.lastIndexOf("/") + 1).replace(/\.\w+$/, "")));
    const shared = [...theirs].filter((id) => ids.has(id)).length / Math.max(ids.size, entries[language].ruleCount);
    return shared + (title && withoutNumbers(entries[language].title) === title ? SAME_DOCUMENT : 0);
  };
  return games
    .map((game) => ({ game, score: likeness(game) }))
    .filter(({ score }) => score >= SAME_DOCUMENT)
    .sort((one, other) => other.score - one.score || other.game.updatedAt - one.game.updatedAt)[0]?.game;
}
