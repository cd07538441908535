import fc from "fast-check";
import { expect, test } from "vitest";
import { assemblePacks } from "#core/compiler/assemble-packs.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { addDocument, recordDecision, removeDocument, replaceDocument, savedDocuments } from "#core/importer/shelf.ts";
import { suggestRules } from "#core/match/suggest-rules.ts";
import { bodyAt, errataEntries } from "#core/model/errata.ts";
import { plainText } from "#core/model/passages.ts";
import { GameIndex } from "#core/search/game-index.ts";
import { search } from "#core/search/search.ts";
import { entryOf } from "#core/sheets/entries.ts";
import { NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { rule, sourceOf } from "#tests/core/compiler/sample-game.ts";
import { AUTUMN, BOOK, draftOf, gameOf, packOf, SPRING, withErrata } from "./shelves.ts";

const book = await gameOf(BOOK);
const spring = await withErrata(book, SPRING, "2024-03-01");
const both = await withErrata(spring, AUTUMN, "2024-10-01");
const packsOf = (source) => assemblePacks(compileGame(source).languages, NO_DICTIONARY);
function found(source, query) {
  const [{ pack, index }] = packsOf(source);
  return search(new GameIndex(pack, index), query).hits.map(({ id }) => id);
}

test("two errata give the same packs in either order of adding", async () => {
  const reversed = await withErrata(await withErrata(book, AUTUMN, "2024-10-01"), SPRING, "2024-03-01");
  expect(reversed).toEqual(both);
  expect(packsOf(reversed)).toEqual(packsOf(both));
});

test("a rule that changed twice can be read as it stood at each document", () => {
  const { rule, game } = packOf(both);
  const ford = rule("brod");
  expect(ford.changes[0].wordings.map(({ date }) => date)).toEqual([undefined, "2024-03-01", "2024-10-01"]);
  const costs = game.documents.map(({ id }) => /\d cale?/.exec(plainText(bodyAt(ford, game.documents, id)))[0]);
  expect(costs).toEqual(["1 cal", "2 cale", "3 cale"]);
  expect(ford.revision).not.toBe(packOf(spring).rule("brod").revision);
});

test("the pack lists every entry with its state", () => {
  const states = errataEntries(packOf(both).rules).map(({ entry }) => `${entry.state} ${entry.rules}`);
  expect(states).toEqual(["applied brod", "beside mur", "applied brod", "unplaced "]);
});

test("search finds a changed rule once, and neither its withdrawn words nor the entry", async () => {
  const source = await withErrata(both, "# Poprawki\n\n1.1 Zastąp „drogach” słowem „szlakach”.", "2025");
  for (const query of ["bród", "1.2"]) expect(found(source, query)).toEqual(["brod"]);
  expect(found(source, "szlakach")).toEqual(["marsz"]);
  expect(found(source, "drogach")).toEqual([]);
  expect(found(source, "smoki")).toHaveLength(1);
});

test("rulings stand over errata whatever their dates, on the page and on a sheet", async () => {
  const source = await withErrata(both, "# Turniej\n\n## 2.1 Mur\n\nŻywopłot jest murem.", "2020", { kind: "rulings" });
  const pack = packOf(source);
  const texts = ["Żywopłot jest murem.", "Żywopłot nie jest murem."];
  expect(pack.rule("mur").beside.map((id) => plainText(pack.rule(id).body))).toEqual(texts);
  const printed = entryOf({ kind: "rule", rule: "mur" }, pack).parts.flatMap(({ blocks }) => blocks ?? []);
  expect(plainText(printed)).toBe([...texts, plainText(pack.rule("mur").body)].join("\n"));
});

test("a decision undoes, places or applies an entry, and forgetting it gives back the folder", () => {
  const [, , change, dragons] = errataEntries(packOf(both).rules);
  const decide = (entry, decision, source = both) => recordDecision(source, entry.document, entry.id, decision);
  const undone = packOf(decide(change, { action: "undo" })).rule("brod");
  expect([plainText(undone.body), undone.beside]).toEqual([expect.stringContaining("2 cale"), [change.id]]);
  expect(packOf(decide(change, { rule: null })).rule(change.id).entry.state).toBe("unplaced");
  expect(packOf(decide(dragons, { rule: "marsz" })).rule("marsz").beside).toEqual([dragons.id]);
  const replaced = decide(dragons, { rule: "marsz", action: "replace" });
  expect(plainText(packOf(replaced).rule("marsz").body)).toBe("Smoki nie latają nocą.");
  expect(decide(dragons, undefined, replaced)).toEqual(both);
});

test("decisions of a newer format are reported, and never written over", () => {
  const { document, id } = errataEntries(packOf(spring).rules)[0];
  const newer = {
    ...spring,
    files: [...spring.files, { path: `documents/${document}/decisions.yaml`, text: "format: 2" }],
  };
  expect(compileGame(newer).problems).toMatchObject([{ message: expect.stringContaining("newer") }]);
  expect(() => recordDecision(newer, document, id, { action: "undo" })).toThrow("newer");
});

test("a new edition of the book keeps its ids, the game's name and its errata, and names what it lacks", async () => {
  const edition = BOOK.replace("Brody i mosty", "Wydanie drugie")
    .replace("1.1 Marsz", "1.1 Pochód")
    .replace(/## 2\.1.*/s, "");
  const { source, lost } = replaceDocument(both, "main", await draftOf(edition));
  const pack = packOf(source);
  expect([pack.game.title, pack.rule("marsz").title, lost.map(({ id }) => id)]).toEqual([
    "Brody i mosty",
    "Pochód",
    ["mur"],
  ]);
  expect(plainText(pack.rule("brod").body)).toContain("3 cale");
});

test("a rulebook added to restated errata shows them above its text, and their references become links", async () => {
  const errata = sourceOf({
    "game.yaml": "format: 2\ntitle: Brody\ndocument: { title: Errata, kind: errata }\n",
    "pl/koszt.md": rule("Zastąp „1 cal” słowami „2 cale”. Zob. :book[1.1] i :book[7.7].", 'sections: ["1.2"]'),
  });
  const { source } = addDocument(errata, await draftOf(BOOK, { kind: "rulebook" }));
  const pack = packOf(source);
  const [march, ford] = pack.rules.slice(1);
  expect([ford.beside, plainText(ford.body)]).toEqual([["koszt"], expect.stringContaining("1 cal ruchu")]);
  expect(pack.rule("koszt").body[0].children.flatMap(({ rules }) => (rules ? [rules] : []))).toEqual([[march.id], []]);
  expect(found(source, "wozy")).toEqual([march.id]);
  expect(packOf(errata).rule("koszt").entry).toBeUndefined();
});

test("the likeliest rules are suggested for an entry without a place", () => {
  const entry = { title: "Pytanie", body: [{ type: "paragraph", children: ["Czy wozy jadą po drogach leśnych?"] }] };
  expect(suggestRules(entry, packOf(both).rules)[0].id).toBe("marsz");
});

test("removing any document leaves the others as they would be without it", async () => {
  const entry = fc.tuple(
    fc.constantFrom("1.1 Marsz", "1.2 Bród", "2.1 Mur", "3.1 Noc"),
    fc.constantFrom(
      "Usuń ostatnie zdanie.",
      "Zmień „1” na „2”.",
      "Zmień „2” na „3”.",
      "Dodaj na końcu: „Tylko za dnia”.",
      "To jasne.",
    ),
  );
  const document = fc.record({
    entries: fc.uniqueArray(entry, { minLength: 1, maxLength: 3, selector: ([head]) => head }),
    kind: fc.constantFrom("errata", "errata", "rulings", "supplement"),
    date: fc.constantFrom(undefined, "2023", "2024-05-01"),
  });
  const documents = fc.uniqueArray(document, {
    minLength: 1,
    maxLength: 3,
    selector: ({ entries }) => entries.map(String).sort().join(),
  });
  const property = fc.asyncProperty(documents, fc.nat(), async (shelf, pick) => {
    let [all, others, removed] = [book, book, ""];
    for (const [place, { entries, ...options }] of shelf.entries()) {
      const draft = await draftOf(
        `# Errata\n\n${entries.map(([head, text]) => `## ${head}\n\n${text}`).join("\n\n")}`,
        options,
      );
      const added = addDocument(all, draft);
      all = added.source;
      if (place === pick % shelf.length) removed = added.document;
      else others = addDocument(others, draft).source;
    }
    expect(
      packOf(all)
        .rules.slice(0, 3)
        .map(({ id }) => id),
    ).toEqual(["marsz", "brod", "mur"]);
    expect(compileGame(removeDocument(all, removed))).toEqual(compileGame(others));

    const bookless = removeDocument(all, "main");
    const ownWords = (source) => savedDocuments(source).filter(({ id }) => id !== "main");
    expect(savedDocuments(bookless)).toEqual(ownWords(all));
    expect(packOf(bookless).game.title).toBe("Brody i mosty");
    if (shelf.length > 1) expect(removeDocument(bookless, removed)).toEqual(removeDocument(others, "main"));
    else expect(() => removeDocument(bookless, removed)).toThrow("only document");
  });
  await fc.assert(property, { seed: 7, numRuns: 20 });
});

test("the first document takes its pictures along, except one that a sheet shows", () => {
  const bytes = new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  const paths = ["pictures/a.svg", "pictures/b.svg", "documents/x/pictures/a.svg"];
  const files = [
    ...spring.files,
    { path: "sheets/s.yaml", text: "text: '![B](../pictures/b.svg)'" },
    { path: "documents/x/pl/x.md", text: "![A](../pictures/a.svg)" },
  ];
  const { pictures } = removeDocument({ ...spring, files, pictures: paths.map((path) => ({ path, bytes })) }, "main");
  expect(pictures.map(({ path }) => path)).toEqual(paths.slice(1));
});

test("game.yaml must describe a document while rules lie beside it", () => {
  const bare = removeDocument(spring, "main").files.find(({ path }) => path === "game.yaml");
  const files = spring.files.map((file) => (file.path === bare.path ? bare : file));
  expect(compileGame({ ...spring, files }).problems[0]).toMatchObject({
    file: "brody/game.yaml",
    code: "missing-field",
  });
});
