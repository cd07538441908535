// What players and judges settle where a game's documents are silent or disagree. A device holds the player's own, and
// an event pack carries an organiser's. Each part names its subject by a permanent name, so it holds in both languages.

import type { Colour } from "./tree.ts";

/** What somebody read in the book for a gap or a reconstruction. */
export interface GapValue {
  /** The gap's name in its game. */
  gap: string;
  /** Plain text. It is empty when the value is a colour, or confirms a reconstruction. */
  text: string;
  colour?: Colour;
}

export interface ReadingChoice {
  conflict: string;
  /** The id of one of the conflict's readings. */
  reading: string;
}

export interface RulingText {
  rule: string;
  /** Plain text. */
  text: string;
  /** Set when the text settles this conflict in place of a reading. `rule` is then one of the conflict's rules. */
  conflict?: string;
}

export interface Settlement {
  rulings: RulingText[];
  readings: ReadingChoice[];
  values: GapValue[];
}

/** An event's settlement of one game. */
export interface EventSettlement extends Settlement {
  /** Stays the same through the event's versions. */
  id: string;
  name: string;
  author: string;
  /** Counts from 1. */
  version: number;
}
