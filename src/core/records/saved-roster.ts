export const SAVED_ROSTER_FORMAT = 1;

/** `name` counts characters, `count` the parts of one unit, and `points` bounds a limit or a price. */
export const ROSTER_LIMITS = { units: 200, name: 60, upgrades: 30, settings: 10, count: 99, points: 999_999 } as const;

/** One unit of a player's army. It names the content's ids and copies no figure, so it follows their corrections. */
export interface RosterUnit {
  /** Tells it from the roster's other units, wherever it is moved. */
  key: string;
  /** The id of its entry in the army's lists. */
  type: string;
  /** The player's own name for it, or empty. */
  name: string;
  upgrades: string[];
  /** How many parts it has. It is 1 unless the unit is bought by the part. */
  count: number;
  /** What the player entered, for a unit whose price the rules lack. */
  price?: number;
}

/** What a player composed. */
export interface RosterDesign {
  army: string;
  /** The player's own name for it, or empty. */
  name: string;
  /** The points that it may cost. */
  limit?: number;
  settings: [id: string, value: number][];
  units: RosterUnit[];
}

/** A record of the store "rosters". */
export interface SavedRoster extends RosterDesign {
  /** Random, and a part of the editor's address. */
  id: string;
  format: typeof SAVED_ROSTER_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The key of its game, and the id of that game's tool. */
  game: string;
  tool: string;
}
