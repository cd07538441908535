import type { Language } from "#core/model/language.ts";
import type { Block } from "#core/model/tree.ts";

export const ATTACHMENT_FORMAT = 1;

/** A stretch of the player's own document. */
export interface Excerpt {
  /** The id of the bundled rule that restates it. */
  rule: string;
  /** The section numbers under which it stands in the document. */
  sections: string[];
  /** The wording in force: paragraphs, headings, lists and tables, without links or marks. */
  text: Block[];
  /** The importer had doubts about this part of the document. */
  doubtful: boolean;
}

/** A record of the store "attachments": what a document attached to a bundled game says of its rules. */
export interface Attachment {
  /** The bundled game's id, so a game has one attachment at most. */
  id: string;
  format: typeof ATTACHMENT_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The document's title, shown above each excerpt. */
  title: string;
  /** The document's language, which may differ from the interface's. */
  language: Language;
  /** False when no struck text was seen: a copy in plain text holds withdrawn wording like any other. */
  marksChanges: boolean;
  /** In the document's order. A rule may have several. */
  excerpts: Excerpt[];
}
