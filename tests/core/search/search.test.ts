import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadLemmatiser } from "#cli/dictionary/load-lemmatiser.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { buildIndex } from "#core/search/build-index.ts";
import { GameIndex } from "#core/search/game-index.ts";
import { search } from "#core/search/search.ts";
import { NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { GAME_YAML, sourceOf } from "#tests/core/compiler/sample-game.ts";

const rule = (title: string, body: string, ...fields: string[]) =>
  ["---", `title: ${title}`, ...fields, "---", body].join("\n");

const { languages, problems } = compileGame(
  sourceOf({
    "game.yaml": `${GAME_YAML}levels:\n  - { id: mala, title: Potyczka }\n  - { id: duza, title: Wyprawa }\n`,
    "glossary.yaml":
      "- id: jazda\n  term: kawaleria\n  definition: Wojsko na koniach.\n  synonyms: [konnica, ciężka jazda]\n",
    "pl/luki.md": rule("Łuki", "Łucznik strzela, a drugi łucznik czeka. Żołnierz stoi.", 'sections: ["1.1"]'),
    "en/luki.md": rule("Bows", "An archer shoots while another waits. A soldier stands."),
    "pl/brod.md": rule(
      "Bród",
      ":::now\nBród kosztuje 2 cale.\n:::\n\n:::before\nBród wymaga promu.\n:::",
      'sections: ["1.9"]',
      "erratum: changed",
    ),
    "pl/szarza.md": rule("Szarża", "Kawaleria rusza po przerzucie.", 'sections: ["1.10"]'),
    "pl/rajd.md": rule("Rajd", "Trwa do zmroku.", 'sections: ["1.10"]', "aliases: [zagon]"),
    "pl/oslony.md": rule(
      "Osłony",
      "Teren chroni.\n\n| Teren | Premia |\n|-|-|\n| Płot | +1 |\n| Mur | :gap[ile] |",
      'sections: ["11.1"]',
    ),
    "pl/constructor.md": rule("Kronika", `${"Wojsko idzie dalej. ".repeat(250)}Na końcu czeka smok.`),
    "pl/balony.md": rule("Balony", ":::removed\nWidzą wszystko.\n:::", "erratum: removed"),
    "pl/stol-maly.md": rule("Stół", "Ma 48 cali.", "level: mala"),
    "pl/stol-duzy.md": rule("Stół", "Ma 72 cale.", "level: duza"),
  }),
);
const lemmatiser = await loadLemmatiser();
const index = buildIndex(languages, lemmatiser);
const game = new GameIndex(languages[0].text, JSON.parse(JSON.stringify(index)));

const ids = (query: string, level?: string) => search(game, query, { level }).hits.map(({ id }) => id);
const shown = (runs = []) => runs.map(({ text, matched }) => (matched ? `[${text}]` : text)).join("");
const snippet = (query: string) => search(game, query).hits[0].snippet;
const quoted = (query: string) =>
  snippet(query)
    .lines.flatMap(({ cells }) => cells)
    .map(({ head, runs }) => (head ? `${shown(head)}: ` : "") + shown(runs))
    .join(" | ");

it("indexes a valid game the same way every time", () => {
  expect(problems).toEqual([]);
  expect(buildIndex(languages, lemmatiser)).toEqual(index);
});

it("keeps the results of a question's opening until its next word says more", () => {
  expect(ids("za")).not.toEqual([]);
  expect(ids("za ")).toEqual(ids("za"));
  expect(ids("za k")).toEqual(ids("za"));
});

describe("finding", () => {
  it.each([
    ["lucznik", "luki"],
    ["ZOLNIERZ", "luki"],
    ["żołnierz".normalize("NFD"), "luki"],
    ["rajdzie", "rajd"],
    ["szarżujący", "szarza"],
    ["kawal", "szarza"],
    ["pszeżut", "szarza"],
    ["kawlaeria", "szarza"],
    ["ciężkiej jazdy", "szarza"],
    ["zagon", "rajd"],
    ["archers", "luki"],
    ["ile kosztuje brud?", "brod"],
    ["brodkosztuje", "brod"],
  ])("%s finds %s", (query, id) => expect(ids(query)[0]).toBe(id));

  it("joins regular forms without a dictionary", () => {
    const bare = new GameIndex(languages[0].text, buildIndex(languages, NO_DICTIONARY));
    expect(search(bare, "łucznikami").hits[0].id).toBe("luki");
  });

  it("searches only the wording in force, and a removed rule by its title", () => {
    expect(ids("promu")).toEqual([]);
    expect(ids("widzą")).toEqual([]);
    expect(search(game, "balony").hits).toMatchObject([{ id: "balony", erratum: "removed", snippet: undefined }]);
  });

  it("puts the chosen level first, unless the query names another", () => {
    expect(ids("stół", "duza")).toEqual(["stol-duzy", "stol-maly"]);
    expect(ids("stół", "mala")).toEqual(["stol-maly", "stol-duzy"]);
    expect(ids("stół wyprawa", "mala")[0]).toBe("stol-duzy");
  });

  it("lets the first letter of a next word change nothing", () => {
    expect(search(game, "rajd k")).toEqual(search(game, "rajd "));
    expect(search(game, "czy k")).toEqual(search(game, "czy "));
    expect(ids("rajd kaw")).toContain("szarza");
    expect(ids("k")).toContain("szarza");
  });

  it("offers terms, and a spelling only when one is near", () => {
    expect(search(game, "konnica").terms.map(({ id }) => id)).toEqual(["jazda"]);
    expect(search(game, "kawalxxxa")).toMatchObject({ hits: [], suggestion: "kawaleria" });
    expect(search(game, "qwxv")).toEqual({ hits: [], terms: [], missing: ["qwxv"], readAs: [], doubtful: true });
  });

  it("takes any text and never changes a title", () => {
    const query = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."łuk 1.,0§óbr") }));
    const keepsTitles = (text) => {
      for (const { id, title } of search(game, text).hits) {
        expect(title.map((run) => run.text).join("")).toBe(game.text.rules.find((one) => one.id === id).title);
      }
    };
    fc.assert(fc.property(query, keepsTitles), { seed: 1, numRuns: 300 });
  });
});

describe("section numbers", () => {
  it.each(["1.10", "1,10", "pkt 1,10", "§1.10.", "1 10"])("%s gives all of the section's entries", (query) => {
    expect(ids(query).sort()).toEqual(["rajd", "szarza"]);
  });

  it("keeps like numbers apart and in book order", () => {
    expect(ids("1.1")[0]).toBe("luki");
    expect(ids("11.1")).toEqual(["oslony"]);
    expect(ids("1").slice(0, 2)).toEqual(["luki", "brod"]);
  });

  it("orders a section's entries by the words beside it", () => {
    expect(ids("1.10 szarża")).toEqual(["szarza", "rajd"]);
    expect(ids("zagon 1.10")).toEqual(["rajd", "szarza"]);
  });
});

describe("snippets", () => {
  it("mark the exact letters of every match", () => {
    expect(quoted("lucznik")).toBe("[Łucznik] strzela, a drugi [łucznik] czeka. Żołnierz stoi.");
  });

  it("quote a row with its heads and its gaps, and lead to it", () => {
    expect(quoted("za płotem")).toContain("[Płot] | Premia: +1");
    expect(snippet("za płotem").anchor).toBe("p-1-1");
    expect(snippet("mur").lines.at(-1).cells[1].runs).toEqual([{ text: "ile", style: "gap" }]);
  });

  it("find a word 5,000 characters in, and a pasted text", () => {
    expect(quoted("smok")).toMatch(/^….{0,400} Na końcu czeka \[smok\]\.$/);
    expect(ids("Wojsko idzie dalej. ".repeat(100))[0]).toBe("constructor");
  });
});
