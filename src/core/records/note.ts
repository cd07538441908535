export const NOTE_FORMAT = 1;
export const LONGEST_NOTE = 10_000;
export const LONGEST_AUTHOR = 80;

/** A player's remark, or a judge's ruling. No new note is a "value", since a value is typed into its gap. */
export const NOTE_KINDS = ["note", "ruling", "value"] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** A record of the store "notes": what the player wrote under a rule. */
export interface Note {
  /** Ids sort by the time at which their notes were begun. */
  id: string;
  format: typeof NOTE_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The game's key. */
  game: string;
  /** The rule's id in that game. */
  rule: string;
  /** The rule's revision when the note was begun, or last checked against it. */
  revision: string;
  /** What the game and the rule were called, for when either is gone. */
  gameTitle: string;
  ruleTitle: string;
  kind: NoteKind;
  /** Plain text, of at most `LONGEST_NOTE` characters. */
  text: string;
  /** Who made the ruling, in a note of that kind. */
  author?: string;
  /** Where it came from, if it was kept beside another version of itself. An edit clears this. */
  rival?: "tab" | "backup";
}

/**
 * A note being written. Every keystroke goes to localStorage, which needs no time to commit before a reload. Each draft
 * has a key of its own, so that tabs never write over one another. Its format is its note's.
 */
export interface NoteDraft {
  id: string;
  /** The `window.name` of the tab that has it open: a reload keeps that name. */
  tab: string;
  /** The note as it would be saved now. */
  note: Note;
  /** The note's text when the draft was begun. */
  baseText: string;
  /** localStorage refused it, so it lasts only as long as this page. */
  volatile?: boolean;
}
