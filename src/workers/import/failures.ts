import type { ImportFailure } from "#core/model/draft.ts";
import type { Problem } from "#core/model/source.ts";

/** Why the import worker refuses what it was given. */
export type ImportJobFailure =
  | ImportFailure
  /** A folder, or a file that has gone since it was picked. */
  | { code: "unreadable-file" }
  /** A backup, which has a page of its own. */
  | { code: "backup" }
  | { code: "damaged-zip" }
  | { code: "zip-too-large"; files: number; limit: number }
  | { code: "zip-without-game" }
  | { code: "zip-with-games" }
  /** The compiler refuses the game's files. */
  | { code: "problems"; problems: Problem[] };
