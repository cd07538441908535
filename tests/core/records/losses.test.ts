import { expect, test } from "vitest";
import { lossesOf, mayTakeKey } from "#core/records/losses.ts";

const game = "library/brody";
const rule = (id, revision = "1") => ({ id, title: id.toUpperCase(), revision, body: [] });
const records = {
  notes: [{ game, rule: "brod", revision: "1", text: "Tylko pieszo" }],
  readings: [],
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
  expect(mayTakeKey(records, game, [rule("brod")])).toBe(true);
  expect(mayTakeKey(records, game, [rule("brod", "2")])).toBe(false);
  expect(mayTakeKey({ ...records, notes: [] }, game, [rule("brod")])).toBe(false);
  expect(mayTakeKey(records, "library/mosty", [rule("brod", "2")])).toBe(true);
});
