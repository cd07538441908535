import { expect, test } from "vitest";
import { eventChanges, eventStanding } from "#core/events/compare-events.ts";
import { BACKUP_PARTS } from "#core/records/backup/format.ts";
import { planRestore } from "#core/records/backup/plan-restore.ts";
import { eventsOf } from "#core/records/stored-event.ts";
import { sampleEvent } from "./sample-event.ts";

const ruling = (rule, text) => ({ rule, text });
const entry = (rule, text) => ({ kind: "ruling", rule, text });
const stored = (changes) => sampleEvent({ format: 1, updatedAt: 1, on: true, ...changes });
const holding = (event) => ({ ...Object.fromEntries(BACKUP_PARTS.map((part) => [part, []])), events: [event] });

test("the changes between two versions pair a reworded ruling with its earlier wording", () => {
  const before = sampleEvent({ rulings: [ruling("brod", "A"), ruling("brod", "B"), ruling("most", "C")] });
  const after = sampleEvent({ rulings: [ruling("prom", "D"), ruling("brod", "B"), ruling("brod", "E")] });
  expect(eventChanges(before, after)).toEqual([
    { after: entry("prom", "D") },
    { before: entry("brod", "A"), after: entry("brod", "E") },
    { before: entry("most", "C") },
  ]);
});

test.each([
  ["newer", { version: 3 }],
  ["older", { version: 1 }],
  ["same", { gameTitle: "Fords and bridges" }],
  ["rival", { rulings: [] }],
  ["rival", { author: "Ktoś inny" }],
])("an event pack is %s to version 2 when it has %j", (standing, changes) => {
  expect(eventStanding(sampleEvent({ version: 2, ...changes }), stored({ version: 2 }))).toBe(standing);
});

test("the event accepted last prevails, and those of the site come after the device's", () => {
  const held = [stored({ id: "a" }), stored({ id: "b", updatedAt: 2 }), stored({ id: "c", game: "inna" })];
  expect(eventsOf("brody", held, [sampleEvent({ id: "d" })]).map(({ id }) => id)).toEqual(["b", "a", "d"]);
});

test("of a site's and a device's copy of one event the newer counts, and stays switched off", () => {
  const builtIn = [sampleEvent({ version: 2 })];
  expect(eventsOf("brody", [stored({ version: 3 })], builtIn)).toMatchObject([{ version: 3, on: true }]);
  expect(eventsOf("brody", [stored({ on: false })], builtIn)).toMatchObject([{ version: 2, on: false }]);
});

test.each([
  [3, [3]],
  [2, []],
  [1, []],
])("restoring version %i over version 2 writes the versions %j", (version, written) => {
  const { additions } = planRestore(holding(stored({ version })), holding(stored({ version: 2 })));
  expect(additions.events.map((event) => event.version)).toEqual(written);
});

test("an organiser's backup makes him the organiser on a device that had only received that version", () => {
  const own = stored({ own: { leftOut: [] } });
  expect(planRestore(holding(own), holding(stored())).additions.events).toEqual([own]);
  expect(planRestore(holding(stored()), holding(own)).additions.events).toEqual([]);
});

test("an event pack that is still being composed, and has no name, can be compared", () => {
  expect(eventChanges(sampleEvent(), sampleEvent({ name: "", rulings: [] }))).toHaveLength(1);
});
