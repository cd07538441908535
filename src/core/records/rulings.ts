import type { Conflict, Reading } from "#core/model/game.ts";
import type { EventSettlement, ReadingChoice, RulingText } from "#core/model/settlement.ts";
import type { Note } from "./note.ts";
import type { StoredChoice } from "./stored-choice.ts";

/** Something that a judge decided and that is in force: a chosen reading, or words on a conflict or a rule. */
export interface Ruling {
  text: string;
  author?: string;
  /** The name of the event that it came with. The player's own has none. */
  event?: string;
  /** The conflict that it settles, and the reading that it chooses unless it is in the judge's own words. */
  conflict?: Conflict;
  reading?: Reading;
  /** The rule that it was written on, if it settles no conflict. */
  rule?: string;
  /** The player's note that holds it. */
  note?: Note;
}

/** Where a game's rulings come from. The records may be those of any game; the events are this game's, prevailing first. */
export interface RulingSources {
  notes: Note[];
  choices: StoredChoice[];
  events: EventSettlement[];
}

type Candidate = Partial<ReadingChoice & RulingText> & Pick<Ruling, "author" | "event" | "note">;

/** A backup's other wording of a ruling is in force nowhere until the player takes it, as it may be a withdrawn one. */
export function isRivalRuling({ kind, rival }: Note): boolean {
  return kind === "ruling" && rival === "backup";
}

/** All that stands over one game's text. */
export class Rulings {
  /** The conflicts' in the game's order, then those on rules: the events' before the player's own. */
  readonly all: Ruling[];
  readonly #conflicts: Conflict[];

  constructor(game: string, conflicts: Conflict[], { notes, choices, events }: RulingSources) {
    const candidates: Candidate[] = [
      ...events.flatMap(({ name, author, readings, rulings }) =>
        [...readings, ...rulings].map((part) => ({ ...part, author, event: name })),
      ),
      ...choices.filter((choice) => choice.game === game && !choice.rival),
      ...notes
        .filter((note) => note.game === game && note.kind === "ruling" && !isRivalRuling(note))
        .map((note) => ({ ...note, note })),
    ];
    const settling = conflicts.flatMap((conflict): Ruling[] => {
      for (const { conflict: id, reading: chosen, text = "", author, event } of candidates) {
        if (id !== conflict.id) continue;
        const reading = conflict.readings.find((offered) => offered.id === chosen);
        // A choice whose reading has gone is not applied.
        if (reading || !chosen) return [{ text: reading?.text ?? text, author, event, conflict, reading }];
      }
      return [];
    });
    const written = candidates
      .filter(({ conflict }) => !conflict)
      .map(({ text = "", author, event, rule, note }) => ({ text, author, event, rule, note }));
    this.all = [...settling, ...written];
    this.#conflicts = conflicts;
  }

  /** What settles the conflict, if anything does. */
  settling(conflict: string | undefined): Ruling | undefined {
    return conflict ? this.all.find((ruling) => ruling.conflict?.id === conflict) : undefined;
  }

  /** Those written on these rules, then those of their conflicts, then those written on a rule that shares one. */
  on(rules: string[]): Ruling[] {
    const shared = this.#conflicts.filter((conflict) => conflict.rules.some((rule) => rules.includes(rule)));
    const writtenOn = (ids: string[]): Ruling[] => this.all.filter(({ rule }) => rule && ids.includes(rule));
    return [
      ...new Set([
        ...writtenOn(rules),
        ...this.all.filter(({ conflict }) => conflict && shared.includes(conflict)),
        ...writtenOn(shared.flatMap((conflict) => conflict.rules)),
      ]),
    ];
  }
}

/** Who stands behind a ruling, such as "Spring Cup, Anna". It is empty for the player's own without an author. */
export function rulingCredit({ event, author }: Ruling): string {
  return [event, author].filter(Boolean).join(", ");
}
