import { stringify } from "yaml";
import * as z from "zod";
import { entriesOfEvent } from "#core/events/compare-events.ts";
import { checkedEvent, EVENT_FORMAT } from "#core/events/format.ts";
import { lackedNames } from "#core/events/lacks.ts";
import { type EventPack, eventForGame } from "#core/model/event.ts";
import { PACK_FORMAT, type Pack, type PackText } from "#core/model/pack.ts";
import { eventPackSchema } from "#core/records/schemas.ts";
import type { GameFile } from "./game-files.ts";
import { quoted } from "./problem-log.ts";
import { readYaml, type Yaml } from "./yaml/read-yaml.ts";

/** A document's folder that holds this file is an event pack. It needs no other. */
export const EVENT_YAML = "event.yaml";

const eventYamlSchema = z.intersection(
  z.object({ format: z.literal(EVENT_FORMAT), kind: z.literal("rulings") }),
  eventPackSchema,
);

export function eventYaml(event: EventPack): string {
  return stringify({ format: EVENT_FORMAT, kind: "rulings", ...checkedEvent(event) }, { lineWidth: 0 });
}

export function readEventYaml(file: GameFile): Yaml<EventPack> {
  return readYaml(file, eventYamlSchema);
}

const SUBJECTS = {
  ruling: "rule or conflict",
  reading: "conflict or reading",
  value: "gap",
  sheet: "item for a sheet called",
};

/** The event packs in a game's folder, in the order of their folders' names, each checked against the game's text. */
export function compileEvents(files: Iterable<GameFile>, text: PackText): EventPack[] {
  const pack: Pack = { ...text, format: PACK_FORMAT, hash: "" };
  const paths = new Map<string, string>();
  return [...files].flatMap((file) => {
    const { value, lineOf } = readEventYaml(file);
    if (!value) return [];
    if (paths.has(value.id)) {
      const message = `The event ${quoted(value.id)} is already in ${paths.get(value.id)}.`;
      file.report(lineOf("id"), "duplicate-id", message, "Keep the newer of the two.");
      return [];
    }
    paths.set(value.id, file.path);
    const event = eventForGame(checkedEvent(value), text.game.id);
    const counts = { ruling: 0, reading: 0, value: 0, sheet: 0 };
    for (const entry of entriesOfEvent(event)) {
      const place = counts[entry.kind]++;
      for (const name of lackedNames(pack, event.game, entry)) {
        const message = `The game has no ${SUBJECTS[entry.kind]} ${quoted(name)}.`;
        const fix = "Publish the event pack again from this edition of the game, or remove the entry.";
        file.report(lineOf(`${entry.kind}s`, place), "unknown-in-event", message, fix);
      }
    }
    return event;
  });
}
