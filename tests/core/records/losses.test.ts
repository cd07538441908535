import { expect, test } from "vitest";
import { gameLosses, lossesOf, mayTakeKey } from "#core/records/losses.ts";

const game = "library/brody";
const rule = (id, revision = "1") => ({ id, title: id.toUpperCase(), revision, body: [] });
const gameOf = (...rules) => ({ rules, conflicts: [], tools: [] });
const records = {
  notes: [{ game, rule: "brod", revision: "1", text: "Tylko pieszo" }],
  values: [],
  readings: [],
  events: [],
  rosters: [],
  battles: [],
  photos: [],
  pins: [
    { game, rule: "mur" },
    { game: "brody", rule: "brod" },
  ],
  sheets: [{ title: "Turniej", items: [{ kind: "rule", game, rule: "brod" }] }],
};

test("only what hangs on this game's lost rules is named", () => {
  expect(lossesOf(records, game, [rule("brod"), rule("mur")], [rule("mur")])).toEqual([
    { kind: "note", rule: "BROD", text: "Tylko pieszo" },
    { kind: "sheet", rule: "BROD", text: "Turniej" },
  ]);
});

test("a deleted game's key goes only to a game with the text that its notes were written under", () => {
  expect(mayTakeKey(records, game, gameOf(rule("brod")))).toBe(true);
  expect(mayTakeKey(records, game, gameOf(rule("brod", "2")))).toBe(false);
  expect(mayTakeKey({ ...records, notes: [] }, game, gameOf(rule("brod")))).toBe(false);
  expect(mayTakeKey(records, "library/mosty", gameOf(rule("brod", "2")))).toBe(true);
});

const withEvent = {
  ...Object.fromEntries(Object.keys(records).map((store) => [store, []])),
  events: [
    { game, name: "Turniej", rulings: [{ rule: "brod", text: "Tylko pieszo" }], readings: [], values: [], sheets: [] },
  ],
};

test("an event's ruling is named among what a deleted game takes with it", () => {
  expect(lossesOf(withEvent, game, [rule("brod")], [])).toEqual([
    { kind: "eventRuling", rule: "BROD", text: "Turniej" },
  ]);
});

test("the key that an event pack waits for goes only to a game with its rules", () => {
  expect(mayTakeKey(withEvent, game, gameOf(rule("brod")))).toBe(true);
  expect(mayTakeKey(withEvent, game, gameOf(rule("mur")))).toBe(false);
});

test("a photo is named when it would lose its rule, and keeps an unrelated game from its key", () => {
  const photos = [{ game, rule: "prom", revision: "1", caption: "Mapa" }];
  const own = { ...records, notes: [], pins: [], sheets: [], photos };
  expect(lossesOf(own, game, [rule("prom")], [])).toEqual([{ kind: "photo", rule: "PROM", text: "Mapa" }]);
  expect(["1", "2"].map((revision) => mayTakeKey(own, game, gameOf(rule("prom", revision))))).toEqual([true, false]);
});

const withGap = (id, name) => ({
  ...rule(id),
  body: [{ type: "paragraph", children: [{ type: "gap", name, children: [] }] }],
});
const filled = {
  ...Object.fromEntries(Object.keys(records).map((part) => [part, []])),
  values: [{ game, gap: "koszt", rule: "brod", ruleTitle: "Bród", label: "Jazda · Koszt" }],
};

test("a value is a loss when its gap goes, and none when the gap moves to another rule", () => {
  const before = [withGap("brod", "koszt")];
  expect(lossesOf(filled, game, before, [rule("brod")])).toEqual([
    { kind: "value", rule: "Bród", text: "Jazda · Koszt" },
  ]);
  expect(lossesOf(filled, game, before, [withGap("rzeka", "koszt")])).toEqual([]);
});

const eventWith = (parts) => ({ ...withEvent, events: [{ ...withEvent.events[0], rulings: [], ...parts }] });

test("an event's value is a loss when its gap goes, unless the event is the player's own or another game's", () => {
  const values = [{ gap: "koszt", text: "2" }];
  const before = [withGap("brod", "koszt")];
  expect(lossesOf(eventWith({ values }), game, before, [rule("brod")])).toEqual([
    { kind: "eventValue", rule: "BROD: ___", text: "Turniej" },
  ]);
  expect(lossesOf(eventWith({ values }), game, before, [withGap("rzeka", "koszt")])).toEqual([]);
  expect(lossesOf(eventWith({ values, own: { leftOut: [] } }), game, before, [])).toEqual([]);
  expect(lossesOf(eventWith({ values, game: "mosty" }), game, before, [])).toEqual([]);
});

test("an item of an event's sheet is a loss when its rule goes", () => {
  expect(lossesOf(eventWith({ sheets: records.sheets }), game, [rule("brod")], [])).toEqual([
    { kind: "eventSheet", rule: "BROD", text: "Turniej" },
  ]);
});

test("a deleted game names an event's words on a conflict once", () => {
  const before = { ...gameOf(rule("brod")), conflicts: [{ id: "woda", title: "Woda", readings: [] }] };
  const rulings = [{ rule: "brod", conflict: "woda", text: "Rzut monetą." }];
  expect(gameLosses(eventWith({ rulings }), game, before)).toEqual([
    { kind: "eventChoice", rule: "Woda", text: "Turniej" },
  ]);
});

test("a deleted game's key goes only to a game with the gaps that its values filled", () => {
  expect(mayTakeKey(filled, game, gameOf(withGap("brod", "koszt")))).toBe(true);
  expect(mayTakeKey(filled, game, gameOf(withGap("brod", "zasieg")))).toBe(false);
});

const played = {
  ...Object.fromEntries(Object.keys(records).map((store) => [store, []])),
  rosters: [
    { game, tool: "armia", name: "Straż" },
    { game: "brody", tool: "armia", name: "Obca" },
  ],
  battles: [{ game, tool: "bitwa" }],
};
const army = { id: "armia", kind: "roster", title: "Armia" };
const withTools = { ...gameOf(), tools: [army, { id: "bitwa", kind: "battle", title: "Bitwa" }] };

test("a deleted game's armies and battles are named", () => {
  expect(gameLosses(played, game, withTools)).toEqual([
    { kind: "roster", rule: "Armia", text: "Straż" },
    { kind: "battle", rule: "Bitwa" },
  ]);
});

test("an army whose tool stays is no loss", () => {
  const losses = gameLosses(played, game, withTools, { ...gameOf(), tools: [army] });
  expect(losses.map(({ kind }) => kind)).toEqual(["battle"]);
});

test("a deleted game's key goes only to a game with the tools of its armies and battles", () => {
  expect([withTools, gameOf(rule("brod"))].map((text) => mayTakeKey(played, game, text))).toEqual([true, false]);
});
