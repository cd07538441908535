import { idGiver } from "#core/importer/ids.ts";
import { RESERVED_RULE_IDS } from "#core/model/addresses.ts";
import type { Draft, DraftChunk } from "#core/model/draft.ts";
import { chunkText, relinked } from "#core/model/draft-tree.ts";
import { matchWordings, type RuleWording } from "./match-rules.ts";

export type SavedRule = RuleWording & { id: string };

export interface KeptIds {
  draft: Draft;
  /** The old rules that have no successor. Whatever hangs on their ids loses its rule. */
  lost: SavedRule[];
}

export interface IdOptions {
  /** The ids of the rules in the game's other documents. */
  taken?: Iterable<string>;
  /** Ends the id of every new rule. */
  suffix?: string;
}

export function chunkWording(chunk: DraftChunk): RuleWording {
  return { title: chunk.title, sections: chunk.sections, text: chunkText(chunk) };
}

/** Gives each rule of a draft the id that it had in the earlier edition. A new rule never takes the id of an old one. */
export function keepIds(old: SavedRule[], draft: Draft, { taken = [], suffix }: IdOptions = {}): KeptIds {
  const successors = matchWordings(
    old.map((rule) => ({ ...rule, id: undefined })),
    draft.chunks.map(chunkWording),
  );
  const inherited = new Map([...successors].map(([first, second]) => [second, old[first]?.id]));
  const freshId = idGiver([...RESERVED_RULE_IDS, ...taken, ...old.map(({ id }) => id)], "rule", suffix);
  const ids = new Map(draft.chunks.map(({ id, title }, place) => [id, inherited.get(place) ?? freshId(title)]));
  const chunks = relinked(draft.chunks, (id) => ids.get(id)).map((chunk) => ({
    ...chunk,
    id: ids.get(chunk.id) ?? chunk.id,
  }));
  return { draft: { ...draft, chunks }, lost: old.filter((_, place) => !successors.has(place)) };
}
