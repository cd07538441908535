import type { ImportFailure } from "#core/model/draft.ts";
import type { Problem } from "#core/model/source.ts";

/** Why the import worker refuses what it was given. */
export type ImportJobFailure =
  | ImportFailure
  /** A folder, or a file that has gone since it was picked. */
  | { code: "unreadable-file" }
  /** Picked to show its pages, and neither a PDF nor a photo. */
  | { code: "not-a-book"; name: string }
  /** Another tab has deleted the game that was being mended, or has changed one of the same rules. */
  | { code: "changed-elsewhere" }
  /** Another tab has changed the game since a change to its documents was worked out. */
  | { code: "game-changed" }
  | { code: "damaged-zip" }
  | { code: "zip-too-large"; files: number; limit: number }
  | { code: "zip-without-game" }
  | { code: "zip-with-games" }
  | { code: "damaged-mends"; file: string }
  | { code: "damaged-game-file" | "newer-game-file" | "resaved-game-file" }
  /** The documents that were handed over are for a bundled game that this site lacks. */
  | { code: "other-site"; game: string }
  /** They would take the place of the site's own text. */
  | { code: "documents-misfit" }
  /** The compiler refuses the game's files. */
  | { code: "problems"; problems: Problem[] };
