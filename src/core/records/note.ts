import { inlineNodes } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Block } from "#core/model/tree.ts";

export const NOTE_FORMAT = 1;
export const LONGEST_NOTE = 10_000;

/** A player's remark, a judge's ruling, or a value that our copy of the source lacks. */
export const NOTE_KINDS = ["note", "ruling", "value"] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** A record of the store "notes". */
export interface Note {
  id: string;
  format: typeof NOTE_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The game's key. */
  game: string;
  rule: string;
  /** The rule's revision when the note was begun, or last checked against it. */
  revision: string;
  /** What the game and the rule were called, for when either is gone. */
  gameTitle: string;
  ruleTitle: string;
  kind: NoteKind;
  /** Plain text. */
  text: string;
  /** Where it came from, if it was kept beside another version of itself. An edit clears this. */
  rival?: "tab" | "backup";
}

function hasGapNotice(block: Block): boolean {
  if (block.type === "list") return block.items.flat().some(hasGapNotice);
  return block.type === "notice" && (block.kind === "gap" || block.children.some(hasGapNotice));
}

/** The kinds in the order in which to offer them: where a rule has a gap, the player most likely came to fill it. */
export function kindsFor({ body }: Rule): readonly [NoteKind, ...NoteKind[]] {
  const hasGaps = body.some(hasGapNotice) || inlineNodes(body).some(({ type }) => type === "gap");
  return hasGaps ? ["value", "note", "ruling"] : NOTE_KINDS;
}
