import type { ComparedRule } from "#core/match/match-rules.ts";

export const SEEN_TEXT_FORMAT = 1;

/** A record of the store "seen": a game's text in one language, as this device last showed it. */
export interface SeenText {
  /** The game's key and the language, as in `lee/pl`. */
  id: string;
  format: number;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The hash of the pack that was shown. While it is the same, the rules need no comparing. */
  hash: string;
  /** As much of each rule as a comparison needs. */
  rules: ComparedRule[];
}
