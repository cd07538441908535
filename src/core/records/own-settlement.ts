import type { Conflict } from "#core/model/game.ts";
import type { ReadingChoice, RulingText } from "#core/model/settlement.ts";
import { type RulingSources, Rulings } from "./rulings.ts";
import { choiceId } from "./stored-choice.ts";

/** Each part has the id of the record that it comes from. */
export interface OwnSettlement {
  readings: (ReadingChoice & { id: string })[];
  rulings: (RulingText & { id: string })[];
}

/** The player's own choices and rulings that are in force in a game, as an event pack carries them. */
export function ownSettlement(game: string, conflicts: Conflict[], own: Omit<RulingSources, "events">): OwnSettlement {
  const settlement: OwnSettlement = { readings: [], rulings: [] };
  for (const { conflict, reading, note, text } of new Rulings(game, conflicts, { ...own, events: [] }).all) {
    if (note) settlement.rulings.push({ id: note.id, rule: note.rule, text });
    if (!conflict) continue;
    const part = { id: choiceId(game, conflict.id), conflict: conflict.id };
    if (reading) settlement.readings.push({ ...part, reading: reading.id });
    else settlement.rulings.push({ ...part, rule: conflict.rules[0] ?? "", text });
  }
  return settlement;
}
