import { describe, expect, it } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";
import { buildIndex } from "#core/search/build-index.ts";
import { GameIndex } from "#core/search/game-index.ts";
import { withoutGameName } from "#core/search/game-names.ts";
import { readSought } from "#core/search/read-sought.ts";
import { search } from "#core/search/search.ts";
import { keysIn, wordFinder } from "#core/search/sought.ts";
import { NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { GAME_YAML, sourceOf } from "#tests/core/compiler/sample-game.ts";

const rule = (title: string, body: string, ...fields: string[]) =>
  ["---", `title: ${title}`, ...fields, "---", body].join("\n");
const filler = (words: string) => `${words} `.repeat(12);
const listed = ["Alarm", "Bagaż", "Cło", "Dym", "Echo", "Fosa", "Grobla"].map((name) => `${name}, 9.9`);

const { languages, problems } = compileGame(
  sourceOf({
    "game.yaml": `${GAME_YAML}levels:\n  - { id: mala, title: Potyczka }\n  - { id: duza, title: Wyprawa }\n`,
    "pl/sztandar.md": rule("Sztandar", "Sztandar ma zasięg **4 cali**.", 'sections: ["2.1"]'),
    "pl/limit.md": rule(
      "Limit kroków",
      `${filler("Każdy liczy swoje kroki.")}\n\nLimit **nie obejmuje**:\n\n- ${filler("drobnych poprawek")}\n- przeprawy promem\n- ${filler("długich postojów")}`,
    ),
    "pl/prom.md": rule(
      "Tratwa",
      `${filler("Tratwa pływa po jeziorze.")}Tratwa mieści 3 wozy. ${filler("Flisak śpi.")}`,
    ),
    "pl/zold.md": rule("Żołd", ":::gap\nBrak części liczb.\n:::\n\n| Kto | Żołd |\n|-|-|\n| Dobosz | |"),
    "pl/wiatr.md": rule("Wiatr", "Daje +1."),
    "pl/upal.md": rule("Upał", "Daje −1."),
    "pl/zamek.md": rule("Zamek", "Otwiera się na 1+."),
    "pl/grad.md": rule("Grad", "Zadaje 2K6 i zabiera ½ zapasów."),
    "pl/barka.md": rule("Barka", "Barka to klasa A i ma dwa maszty."),
    "pl/galera.md": rule("Galera", "Galera to klasa W, a klasa ma znaczenie."),
    "pl/zapal.md": rule("Zapał", "Punkty Zapału (PZa) i Siła Woli (SW) to dwie miary."),
    "pl/modlitwa.md": rule("Modlitwa", "Odnawia SW."),
    "pl/kawaleria.md": rule("Kawaleria", "Omija bagna."),
    "pl/oblezenie.md": rule("Mury", "Taran kruszy bramę."),
    "pl/opowiesc.md": rule("Wieże", "Przykład: taran kruszy bramę, a drugi taran czeka."),
    "pl/indeks.md": rule("Indeks", [...listed, "Proporzec, 2.1"].join("\n\n")),
    "pl/mala-stol.md": rule("Stół", "Ma 48 cali.", "level: mala", "twin: duza-stol"),
    "pl/duza-stol.md": rule("Stół", "Ma 72 cale.", "level: duza"),
  }),
);
const index = buildIndex(languages, NO_DICTIONARY);
function gameOf(kind: string) {
  const { text } = languages[0];
  return new GameIndex({ ...text, game: { ...text.game, documents: [{ ...text.game.documents[0], kind }] } }, index);
}
const game = gameOf("errata");

const ids = (query: string, level?: string) => search(game, query, { level }).hits.map(({ id }) => id);
const textOf = (snippet) =>
  snippet.lines.map(({ cells }) => cells.flatMap(({ runs }) => runs.map(({ text }) => text)).join("")).join("\n");
const quoted = (query: string) => textOf(search(game, query).hits[0].snippet);

it("searches a valid game", () => expect(problems.filter(({ severity }) => severity === "error")).toEqual([]));

describe("a word that the game lacks", () => {
  it("is named, and a rule that has only the rest of the query quotes nothing", () => {
    expect(search(game, "zasięg Muszkietu")).toMatchObject({
      missing: ["Muszkietu"],
      hits: [{ id: "sztandar", lacks: ["Muszkietu"], snippet: undefined }],
    });
  });

  it("leaves the snippet of a partial result in a game that has its rulebook", () => {
    const [{ lacks, snippet }] = search(gameOf("rulebook"), "zasięg muszkietu").hits;
    expect([lacks, textOf(snippet)]).toEqual([["muszkietu"], "Sztandar ma zasięg 4 cali."]);
  });

  it("is named with the word that was read in its place", () => {
    expect(search(game, "sztnadar").readAs).toEqual([{ typed: "sztnadar", read: "sztandar" }]);
    expect(search(game, "konnica").readAs).toEqual([{ typed: "konnica", read: "kawaleria" }]);
  });

  it("is not reported for a question's own words or an unfinished one", () => {
    const { missing, readAs, hits } = search(game, "jak daleko sztand");
    expect([missing, readAs, hits[0].lacks]).toEqual([[], [], undefined]);
  });
});

describe("a snippet", () => {
  it("keeps the lead-in of a list item, and shows that the list goes on", () => {
    expect(quoted("przeprawa promem")).toMatch(/Limit nie obejmuje:.*przeprawy promem/s);
    expect(quoted("drobne poprawki")).toMatch(/Limit nie obejmuje:.*…$/s);
  });

  it("finds the sentence with a figure for a question about how many", () => {
    expect(quoted("ile tratwa")).toContain("mieści 3 wozy");
  });

  it("shows an empty cell under a notice of a gap as a gap", () => {
    expect(search(game, "dobosz").hits[0].snippet.lines.at(-1).cells[1].runs).toEqual([{ text: "", style: "gap" }]);
  });
});

it("ranks a rule above an example that has its words more often", () => {
  expect(ids("taran")).toEqual(["oblezenie", "opowiesc"]);
});

it.each([
  ["+1", ["wiatr"]],
  ["-1", ["upal"]],
  ["1+", ["zamek"]],
  ["2d6", ["grad"]],
  ["1/2", ["grad"]],
  ["połowa", ["grad"]],
])("reads the notation %s", (query, expected) => expect(ids(query)).toEqual(expected));

it.each([
  ["klasa a", "barka"],
  ["klasa w ", "galera"],
  ["2 maszty", "barka"],
  ["cavalry", "kawaleria"],
  ["proporzec", "sztandar"],
])("%j finds %s with no word missing", (query, id) => {
  const { hits, missing } = search(game, query);
  expect([hits[0].id, hits[0].lacks, missing]).toEqual([id, undefined, []]);
});

it("learns an abbreviation from the sentence that spells it out", () => {
  expect(ids("siła woli")).toContain("modlitwa");
});

it("gives a rule's levels one row, with both figures, until a level is chosen", () => {
  const { hits } = search(game, "stół");
  expect(hits).toHaveLength(1);
  expect([textOf(hits[0].snippet), textOf(hits[0].twins[0].snippet)].sort()).toEqual(["Ma 48 cali.", "Ma 72 cale."]);
  expect(ids("stół", "duza")).toEqual(["duza-stol", "mala-stol"]);
});

it.each([
  ["bim ruch", "ruch"],
  ["ruch Brody i mosty", "ruch "],
  ["ruch w przeprawie", "ruch w "],
  ["ruch przez brody", undefined],
])("takes a game's name out of %j", (query, rest) => {
  const summary = { id: "przeprawa", title: "Brody i mosty", shortTitle: "Brody i mosty" };
  expect(withoutGameName(summary, query)).toBe(rest);
});

it.each([
  ["sw", "Spada siła woli", ["sila", "woli"]],
  ["konnica", "Kawaleria stoi", ["kawaleria"]],
  ["-1", "Sędzia dał +1", []],
])("holds %j against a text outside the index", (query, text, keys) => {
  const [sought] = readSought(game, query);
  expect(wordFinder(sought)(keysIn(text))).toEqual(keys);
});
