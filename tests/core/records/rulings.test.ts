import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeChoices } from "#core/records/backup/merge-answers.ts";
import { lostChoices, mayTakeKey } from "#core/records/losses.ts";
import { ownSettlement } from "#core/records/own-settlement.ts";
import { Rulings, rulingCredit } from "#core/records/rulings.ts";
import { rulingsOfEntries } from "#core/sheets/sheet-rulings.ts";
import { underReadings } from "#core/tools/calculate.ts";

const game = "library/brody";
const readings = [
  { id: "niski", rules: ["mury"], text: "Mur daje +2." },
  { id: "wysoki", rules: ["oslony"], text: "Mur daje +3." },
];
const wall = { id: "mur", title: "Mur", readings, rules: ["mury", "oslony"] };
const choice = (reading, rest = {}) => ({
  id: `${game}/mur`,
  game,
  conflict: "mur",
  conflictTitle: "Mur",
  reading,
  text: "Dawniej",
  rule: "mury",
  revision: "1",
  ...rest,
});
const note = (rule, text, rest = {}) => ({ id: text, game, rule, kind: "ruling", text, ...rest });
const event = (name, parts) => ({ name, author: "Sędzia", readings: [], rulings: [], ...parts });
const choosing = (name, reading) => event(name, { readings: [{ conflict: "mur", reading }] });
const inForce = (sources) => new Rulings(game, [wall], { notes: [], choices: [], events: [], ...sources });
const texts = (rulings) => rulings.map(({ text }) => text);

test("a chosen reading stands, in today's words, on every rule that shares its conflict and on no other", () => {
  const rulings = inForce({ choices: [choice("wysoki")] });
  expect(["mury", "oslony", "brod"].map((id) => texts(rulings.on([id])))).toEqual([
    ["Mur daje +3."],
    ["Mur daje +3."],
    [],
  ]);
});

test("a ruling on a rule comes first there, and last on a rule that shares a conflict with it", () => {
  const rulings = inForce({ notes: [note("mury", "Żywopłot też.")], choices: [choice("niski")] });
  expect(texts(rulings.on(["mury"]))).toEqual(["Żywopłot też.", "Mur daje +2."]);
  expect(texts(rulings.on(["oslony"]))).toEqual(["Mur daje +2.", "Żywopłot też."]);
});

test.each([
  ["a note of another kind", { notes: [note("mury", "a", { kind: "note" }), note("mury", "b", { kind: "value" })] }],
  [
    "another game's records",
    { notes: [note("mury", "a", { game: "brody" })], choices: [choice("niski", { game: "brody" })] },
  ],
  ["a choice whose reading has gone", { choices: [choice("dawny")] }],
  ["a choice whose conflict has gone", { choices: [choice(undefined, { conflict: "dawny" })] }],
  ["a backup's other wording of a ruling", { notes: [note("mury", "a", { rival: "backup" })] }],
  ["a backup's rival choice", { choices: [choice("niski", { rival: true })] }],
])("no ruling comes of %s", (_, sources) => {
  expect(inForce(sources).all).toEqual([]);
});

test("the prevailing event's reading stands over another event's and the player's, and names its author", () => {
  const events = [choosing("Puchar", "niski"), choosing("Liga", "wysoki")];
  const { all } = inForce({ choices: [choice("wysoki")], events });
  expect(all.map((ruling) => [ruling.reading.id, rulingCredit(ruling)])).toEqual([["niski", "Puchar, Sędzia"]]);
});

test("an event's reading that has gone leaves the player's own in force", () => {
  const rulings = inForce({ choices: [choice("wysoki")], events: [choosing("Puchar", "dawny")] });
  expect(rulings.settling("mur")).toMatchObject({ text: "Mur daje +3.", event: undefined });
});

test.each([["niski"], [undefined]])(
  "an event made of the player's records rules as they do (reading %s)",
  (reading) => {
    const own = { notes: [note("brod", "Tylko pieszo.")], choices: [choice(reading)] };
    const said = ({ all }) => all.map((ruling) => [ruling.text, ruling.rule, ruling.conflict, ruling.reading]);
    const passedOn = said(inForce({ events: [event("Puchar", ownSettlement(game, [wall], own))] }));
    expect(passedOn).toHaveLength(2);
    expect(passedOn).toEqual(said(inForce(own)));
  },
);

test("a restored choice that differs is kept beside the device's, which stays in force", () => {
  const held = [choice("niski")];
  const added = mergeChoices([choice("wysoki")], held);
  expect(added).toEqual([choice("wysoki", { id: `${game}/mur/2`, rival: true })]);
  expect(inForce({ choices: [...added, ...held] }).settling("mur").reading.id).toBe("niski");
});

test("restoring any choices loses none, overwrites none, and adds nothing the second time", () => {
  const some = fc.array(fc.tuple(fc.constantFrom("mur", "mur-2"), fc.constantFrom("a", "b", "c", undefined)));
  const stored = some.map((pairs) =>
    mergeChoices(
      pairs.map(([conflict, reading]) => choice(reading, { conflict })),
      [],
    ),
  );
  const contents = (choices) => new Set(choices.map(({ conflict, reading }) => `${conflict} ${reading}`));
  fc.assert(
    fc.property(stored, stored, (backup, held) => {
      const after = [...held, ...mergeChoices(backup, held)];
      expect(contents(after)).toEqual(contents([...held, ...backup]));
      expect(new Set(after.map(({ id }) => id)).size).toBe(after.length);
      expect(mergeChoices(backup, after)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("a new edition names the choice that it would put out of force, and no other", () => {
  const records = { readings: [choice("wysoki")], events: [] };
  const loss = [{ kind: "choice", rule: "Mur", text: "Dawniej" }];
  expect(lostChoices(records, game, [wall], [{ ...wall, readings: readings.slice(0, 1) }])).toEqual(loss);
  expect(lostChoices(records, game, [wall], [])).toEqual(loss);
  expect(lostChoices(records, game, [wall], [{ ...wall, readings: readings.slice(1) }])).toEqual([]);
});

test("a new edition names each conflict that a received event would no longer settle", () => {
  const inWords = event("Liga", { rulings: [{ rule: "mury", conflict: "mur", text: "Rzut monetą." }] });
  const events = [
    { ...choosing("Turniej", "wysoki"), game },
    { ...inWords, game },
    { ...choosing("Własny", "wysoki"), game, own: { leftOut: [] } },
    { ...choosing("Obcy", "wysoki"), game: "mosty" },
  ];
  const lost = (after) => lostChoices({ readings: [], events }, game, [wall], after);
  expect(lost([{ ...wall, readings: readings.slice(0, 1) }])).toEqual([
    { kind: "eventChoice", rule: "Mur", text: "Turniej" },
  ]);
  expect(texts(lost([]))).toEqual(["Turniej", "Liga"]);
  expect(lost([wall])).toEqual([]);
});

test("a deleted game's choices pass only to a game with the text that they were made under", () => {
  const records = {
    notes: [],
    pins: [],
    sheets: [],
    photos: [],
    values: [],
    events: [],
    rosters: [],
    battles: [],
    readings: [choice("niski")],
  };
  expect(
    ["1", "2"].map((revision) => mayTakeKey(records, game, { rules: [{ id: "mury", revision }], tools: [] })),
  ).toEqual([true, false]);
});

test("on a sheet a ruling heads each entry that marks its conflict, or else the first that shares it", () => {
  const mark = { type: "conflict", conflict: "mur", children: ["+2"] };
  const entry = (rule, text = "Tekst") => ({ rules: [rule], parts: [{ kind: "line", text: [text] }] });
  const rulings = inForce({ choices: [choice("niski")] });
  const counts = (...entries) => [...rulingsOfEntries(entries, rulings).values()].map(({ length }) => length);
  expect(counts(entry("oslony"), entry("mury", mark), entry("brod", mark))).toEqual([0, 1, 1]);
  expect(counts(entry("brod"), entry("oslony"), entry("mury"))).toEqual([0, 1, 0]);
});

test.each([
  ["short ruling is left to the diagram's own note", 10, [1, 0]],
  ["ruling too long to repeat heads the diagram's entry too", 401, [1, 1]],
])("on a sheet a %s", (_, length, counts) => {
  const line = { rules: ["mury"], parts: [{ kind: "line", text: ["Tekst"] }] };
  const drawn = { rules: ["oslony"], parts: [{ kind: "blocks", blocks: [{ type: "picture", diagram: true }] }] };
  const heads = rulingsOfEntries([line, drawn], inForce({ notes: [note("mury", "a".repeat(length))] }));
  expect([...heads.values()].map(({ length }) => length)).toEqual(counts);
});

test.each([
  ["nobody has ruled", undefined, [], ["niski", "wysoki"]],
  ["a reading is chosen", undefined, [choice("wysoki")], ["wysoki"]],
  ["the tool assumes a reading", "niski", [], ["niski"]],
  ["another reading is chosen than the tool assumes", "niski", [choice("wysoki")], ["wysoki"]],
  ["the judge's own words leave the assumption in doubt", "niski", [choice(undefined)], ["niski", "wysoki"]],
])("a calculator works out the readings that are left when %s", (_, assumed, choices, expected) => {
  const doubt = { id: "mur", conflict: "mur", assumed, readings: readings.map(({ id }) => ({ id, label: id })) };
  const work = ([[, reading]]) => ({ totals: [reading], messages: [] });
  const { outcomes } = underReadings([doubt], work, inForce({ choices }));
  expect(outcomes.flatMap(({ totals }) => totals)).toEqual(expected);
});
