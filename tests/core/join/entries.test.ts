import { expect, test } from "vitest";
import { plainText } from "#core/model/passages.ts";
import { compileClean } from "#tests/core/compiler/sample-game.ts";

const file = (title, text, ...fields) => ["---", `title: ${JSON.stringify(title)}`, ...fields, "---", text].join("\n");
const ON_FORDS = 'sections: ["4.2"]';

/** Joins entries to a book whose rule 4.2 has `text`, and gives the last entry's placement and that rule. */
function join(text, entries, more = {}) {
  const { pl } = compileClean({
    "game.yaml": "format: 2\ntitle: Fords\nwording: official\ndocument: { title: Rules, date: 2020-01 }\n",
    "pl/fords.md": file("Fords", text, ON_FORDS, "pages: [7]"),
    "pl/walls.md": file("Walls", "A wall gives +2 against missiles.", 'sections: ["5.1"]', "pages: [8]"),
    "pl/night.md": file("Night", "**Torches:** A torch lights 3 inches.", 'sections: ["2"]', "pages: [9]"),
    "documents/e/document.yaml": "title: Errata\nkind: errata\ndate: 2021-01",
    ...Object.fromEntries(entries.map((entry, place) => [`documents/e/pl/e${place}.md`, entry])),
    ...more,
  });
  const entry = pl.rule(`e${entries.length - 1}`);
  return { ...entry.entry, remarks: plainText(entry.body), fords: pl.rule("fords"), pack: pl };
}
const amend = (text, instruction) => join(text, [file("Fords", instruction, ON_FORDS)]);

const [A, B, C] = ["A ford costs 4 inches.", "Wagons must stop there.", "Guns cannot cross."];
const NEW = "Scouts may wade across for free.";
const ENGLISH = `${A} ${B}\n\n${C}`;

test.each([
  ['Replace "4 inches" with "2 inches".', `A ford costs 2 inches. ${B}\n${C}`],
  ["In the first sentence, change “4” to “2”.", `A ford costs 2 inches. ${B}\n${C}`],
  ["“4 inches” should read “2 inches”.", `A ford costs 2 inches. ${B}\n${C}`],
  ["Replace '4 inches' with '2 inches'.", `A ford costs 2 inches. ${B}\n${C}`],
  ["Was: A ford costs 4 inches.\n\nNow: A ford costs 2 inches.", `A ford costs 2 inches. ${B}\n${C}`],
  [`This rule now reads: “${NEW}”`, NEW],
  [`Rule 4.2 now reads as follows:\n\n${NEW}\n\n${A}`, `${NEW}\n${A}`],
  [`Replace the second paragraph with the following:\n\n“${NEW}”`, `${A} ${B}\n${NEW}`],
  [`Replace the last sentence of the first paragraph with: “${NEW}”`, `${A} ${NEW}\n${C}`],
  [`Replace the sentence beginning with “Wagons” with “${NEW}”`, `${A} ${NEW}\n${C}`],
  [`Replace the paragraph (“A ford… stop there.”) with:\n\n${NEW}`, `${NEW}\n${C}`],
  [`Add the following sentence to the end of the first paragraph:\n\n“${NEW}”`, `${A} ${B} ${NEW}\n${C}`],
  [`Add a new paragraph after the first:\n\n${NEW}`, `${A} ${B}\n${NEW}\n${C}`],
  [`Add at the end: “${NEW}”`, `${A} ${B}\n${C}\n${NEW}`],
  [`Insert at the beginning: “${NEW}”`, `${NEW}\n${A} ${B}\n${C}`],
  ["Insert “and limbers” after “Wagons”.", `${A} Wagons and limbers must stop there.\n${C}`],
  ["Delete the second sentence.", `${A}\n${C}`],
  ["Delete the last paragraph.", `${A} ${B}`],
  ["Delete the word “there”.", `${A} Wagons must stop.\n${C}`],
  [`Delete the following sentence:\n\n“${A}”`, `${B}\n${C}`],
  ["Replace “4” with “2”. Delete the last paragraph.", `A ford costs 2 inches. ${B}`],
  [`:::now\nA ford costs 2 inches.\n:::\n\n:::before\n${A}\n:::`, `A ford costs 2 inches. ${B}\n${C}`],
  [`:::removed\n${C}\n:::`, `${A} ${B}`],
  [`${A} ${B}\n\n:::added\n${NEW}\n:::`, `${A} ${B}\n${NEW}\n${C}`],
])("applies: %s", (instruction, expected) => {
  const { state, fords, remarks } = amend(ENGLISH, instruction);
  expect([state, plainText(fords.body), remarks]).toEqual(["applied", expected, ""]);
});

const [D, E, F] = ["Bród kosztuje 4 cale, np. W lesie.", "Wozy muszą stanąć.", "Działa nie przechodzą."];
const NOWE = "Zwiadowcy brodzą zawsze za darmo.";

test.each([
  ["Zastąp „4 cale” słowami „2 cale”.", `${D.replace("4", "2")} ${E}\n${F}`],
  ["Zamiast „4 cale” powinno być „2 cale”.", `${D.replace("4", "2")} ${E}\n${F}`],
  ["Powinno być „2 cale” zamiast „4 cale”.", `${D.replace("4", "2")} ${E}\n${F}`],
  ["W pierwszym zdaniu słowa „4 cale” zastępuje się słowami „2 cale”.", `${D.replace("4", "2")} ${E}\n${F}`],
  ["Zmień „4” na „2”.", `${D.replace("4", "2")} ${E}\n${F}`],
  ["Jest: „4 cale”. Powinno być: „2 cale”.", `${D.replace("4", "2")} ${E}\n${F}`],
  [`Punkt 4.2 otrzymuje brzmienie: „${NOWE.slice(0, -1)}”.`, NOWE],
  [`Nowe brzmienie przepisu:\n\n${NOWE}`, NOWE],
  [`Drugie zdanie pierwszego akapitu otrzymuje brzmienie:\n\n${NOWE}`, `${D} ${NOWE}\n${F}`],
  [`Na końcu punktu zostaje dodane zdanie.\n\n${NOWE}`, `${D} ${E}\n${F} ${NOWE}`],
  [`Po pierwszym akapicie dodaj akapit: „${NOWE}”`, `${D} ${E}\n${NOWE}\n${F}`],
  ["Po słowie „Wozy” dopisz „i jaszcze”.", `${D} Wozy i jaszcze muszą stanąć.\n${F}`],
  ["Skreśla się ostatnie zdanie pierwszego akapitu.", `${D}\n${F}`],
  ["Usuń zdanie „Wozy muszą stanąć”.", `${D}\n${F}`],
])("applies: %s", (instruction, expected) => {
  const { state, fords } = amend(`${D} ${E}\n\n${F}`, instruction);
  expect([state, plainText(fords.body)]).toEqual(["applied", expected]);
});

test.each([
  ["A frozen river is no ford.", "no-instruction"],
  ["At night, replace “4” with “6”.", "no-instruction"],
  ["Do not delete the last paragraph.", "no-instruction"],
  ["Add 1 inch for each wagon.", "no-instruction"],
  ["Remove it.", "passage-unsure"],
  ["Should this read “2 inches”?", "no-instruction"],
  ["Replace “5 inches” with “2 inches”.", "passage-not-found"],
  ["Replace “-4” with “2”.", "passage-not-found"],
  ["Replace “cross” with “wade”.", "passage-repeated"],
  ["Delete the fourth paragraph.", "passage-not-found"],
  [`Replace the sentence with: “${NEW}”`, "passage-repeated"],
  ["Replace “4” with “2”. Replace “boats” with “rafts”.", "passage-not-found"],
  ["Should read: “2 inches”", "passage-unsure"],
  ["This rule now reads: “A ford costs 2 inches. (…)”", "no-instruction"],
  [`Replace the first sentence with:\n\n${NEW}\n\nPlayers asked for this.`, "no-instruction"],
  ["Add at the end: “Guns cannot cross. Horses cross at once, usually.”", "nearly-present"],
])("leaves beside the rule: %s", (instruction, reason) => {
  const text = `${ENGLISH} Horses cross at once.`;
  const { fords, ...entry } = amend(text, instruction);
  expect(entry).toMatchObject({ state: "beside", reason });
  expect([plainText(fords.body), fords.beside, fords.changes]).toEqual([text.replace("\n\n", "\n"), ["e0"], undefined]);
});

test.each([
  "Replace “6 inches” with “4 inches”.",
  "Replace “4” with “4 inches”.",
  `Add at the end of the first paragraph: “${B}”`,
  "Insert “there” after “must stop”.",
  `Insert this below the drawing on the left:\n\n“${A}”`,
  `Replace the first sentence with: “${A}”`,
  `:::now\n${A}\n:::\n\n:::before\nA ford costs 9 inches.\n:::`,
])("does not apply twice: %s", (instruction) => {
  const { state, fords } = amend(ENGLISH, instruction);
  expect([state, fords.changes, fords.beside]).toEqual(["present", undefined, undefined]);
});

test("a replaced figure keeps its bold, and an inch mark ends no quotation", () => {
  expect(amend('It costs **4"** or 4 men.', 'Replace "4"" with "2"".').fords.body[0].children).toEqual([
    "It costs ",
    { type: "strong", children: ['2"'] },
    " or 4 men.",
  ]);
});

test("a table's cell is changed in place, and a list keeps its numbers when an item goes", () => {
  const table = amend("| Unit | Cost |\n|-|-|\n| Foot | 4 |", "Replace “4” with “2”.").fords;
  expect(table.body[0].rows).toEqual([[["Foot"], ["2"]]]);
  const list = amend("1. Safe.\n2. Soaked.\n3. Drowned.", "Delete “Soaked.”").fords;
  expect(list.body[0]).toMatchObject({ numbers: [1, 3], items: { length: 2 } });
});

test("a named part of a rule is replaced, and keeps its name", () => {
  const { fords } = amend(
    `**Deep water:** ${A}\n\n**Ice:** ${C}`,
    `Change the definition of Deep water to:\n\n“${NEW}”`,
  );
  expect(plainText(fords.body)).toBe(`Deep water: ${NEW}\nIce: ${C}`);
});

test("a deleted rule is out of force, and its text is in its change", () => {
  const { fords } = amend(A, "Delete this rule.");
  expect([fords.erratum, fords.body, plainText(fords.changes[0].wordings[0].text)]).toEqual(["removed", [], A]);
});

test("a remark after an applied instruction stands with the rule", () => {
  const { state, remarks, fords } = amend(ENGLISH, "Replace “4” with “2”. Bridges stay free.");
  expect([state, remarks, fords.beside]).toEqual(["applied", "Bridges stay free.", ["e0"]]);
});

test.each([
  [file("Page 31, Fords", "Ice is no ford."), "heading", "fords"],
  [file("Str. 31, Torches", "Replace “3 inches” with “4 inches”."), "heading", "night"],
  [file("Change", "In section 5.1, replace “+2” with “+1”."), "section", "walls"],
  [file("Change", "Page 8, Walls: replace “+2” with “+1”."), "heading", "walls"],
  [file("Does rule 5.1 cover hedges?", "No.", 'sections: ["2"]'), "section", "walls"],
  [file("Page 40", "Delete “Wagons must stop there.”"), "quotation", "fords"],
  [file("Page 8", "Replace “+2” with “+1”."), "page", "walls"],
  [file("Page 8", "Hedges count too."), undefined, undefined],
  [file("Can boats sink?", "No.", 'sections: ["2"]'), undefined, undefined],
])("%j is found by %s", (entry, by, rule) => {
  const { foundBy, rules } = join(ENGLISH, [entry]);
  expect([foundBy, rules[0]]).toEqual([by, rule]);
});

test("a page alone places an entry once other entries show that the pages are this book's", () => {
  const entries = (fords) =>
    [`Page ${fords}, Fords`, "Page 9, Night", "Page 8"].map((title) => file(title, "Ask a judge."));
  expect(join(ENGLISH, entries(7))).toMatchObject({ state: "beside", rules: ["walls"], foundBy: "page" });
  expect(join(ENGLISH, entries(8)).state).toBe("unplaced");
});

test("errata older than the book are applied only on the user's word", () => {
  const older = { "documents/e/document.yaml": "title: Errata\nkind: errata\ndate: 2019-05" };
  const entries = [file("Fords", "Replace “4” with “2”.")];
  expect(join(ENGLISH, entries, older)).toMatchObject({ state: "beside", reason: "newer-book", canApply: true });
  const decided = { ...older, "documents/e/decisions.yaml": "format: 1\ndecisions: [{ entry: e0, action: apply }]" };
  expect(join(ENGLISH, entries, decided).state).toBe("applied");
});

test("a book that has most of the errata's wordings gets none of the others unasked", () => {
  const had = [A, `${B} ${C}`, `${A} ${B}`].map((text) => file("Fords", `Add at the end: “${text}”`));
  expect(join(ENGLISH, [...had, file("Fords", "Delete the last sentence.")]).reason).toBe("newer-book");
});

test("a changed rule is shown in its new wording, and not in the translation of the old one", () => {
  const { en } = compileClean({
    "game.yaml": "format: 2\ntitle: Brody\nwording: official\ndocument: { title: Zasady }\n",
    "pl/brod.md": file("Bród", "Kosztuje 4 cale."),
    "en/brod.md": file("Ford", "It costs 4 inches."),
    "documents/e/document.yaml": "title: Errata\nkind: errata",
    "documents/e/pl/e.md": file("Bród", "Zmień „4” na „2”."),
  });
  expect([plainText(en.rule("brod").body), en.rule("brod").language]).toEqual(["Kosztuje 2 cale.", "pl"]);
});
