import { retitled } from "#core/importer/edit-yaml.ts";
import { mendedPassages, readMends, withMends } from "#core/importer/kept-mends.ts";
import { mendedFiles, rebasedFiles, savedDraft } from "#core/importer/saved-draft.ts";
import type { GameDocument } from "#core/model/game.ts";
import type { MendableDraft, Mends } from "#core/model/mending.ts";
import type { PackText } from "#core/model/pack.ts";
import type { SourceFile } from "#core/model/source.ts";
import { ownPart, type StoredSource, wholeSource } from "#core/records/extension.ts";
import type { PackedGame } from "#core/records/imported-game.ts";
import { JobError } from "#workers/messages.ts";
import { compileOrRefuse } from "./compile.ts";

export function openSaved(saved: { files: SourceFile[]; pack: PackText; document: GameDocument }): MendableDraft {
  return savedDraft(saved.files, saved.pack, saved.document);
}

export interface MendRequest {
  /** The game's files when mending began, and the draft that they gave. */
  files: SourceFile[];
  draft: MendableDraft;
  document: string;
  mends: Mends;
  title: string;
}

/** `current` is the game as it is stored now: another tab may have mended other rules of it meanwhile. */
export async function compileMended({
  files,
  draft,
  document,
  mends,
  title,
  current,
}: MendRequest & { current: StoredSource }): Promise<PackedGame> {
  const mended = mendedFiles(files, draft, mends);
  const whole = wholeSource(current);
  const rebased = rebasedFiles(files, title === draft.title ? mended : retitled(mended, title), whole.files);
  if (!rebased) throw new JobError({ code: "changed-elsewhere" });
  const passages = mendedPassages(readMends(rebased, document), draft.chunks, mends);
  return compileOrRefuse(ownPart({ ...whole, files: withMends(rebased, document, passages) }, current));
}
