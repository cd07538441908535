import { expect, test } from "vitest";
import { readMends, withMends } from "#core/importer/kept-mends.ts";
import { addDocument, recordDecision } from "#core/importer/shelf.ts";
import { plainText } from "#core/model/passages.ts";
import { AUTUMN, BOOK, draftOf, gameOf, packOf, SPRING, withErrata } from "#tests/core/join/shelves.ts";
import { compileChanged } from "#workers/import/documents.ts";
import { unzipGame, zipGame } from "#workers/import/zip.ts";

const errata = await gameOf(SPRING, { kind: "errata" });
const { source: joined, document: book } = addDocument(errata, await draftOf(BOOK, { kind: "rulebook" }));
const changed = async (stored, change) => (await compileChanged({ stored, change })).packed;
const removeFirst = (stored) => changed(stored, { kind: "remove", document: "main" });
const rulesOfBook = (source) => packOf(source).rules.filter(({ document }) => document === book);

test("errata that were imported before their book can be removed, and the book keeps its ids and mends", async () => {
  const mends = [{ read: [{ title: "Mur", hash: "1" }], rules: [] }];
  const decided = recordDecision(joined, "main", "mur", { action: "undo" });
  const stored = { ...decided, files: withMends(withMends(decided.files, "main", mends), book, mends) };
  expect(plainText(rulesOfBook(stored)[1].body)).toContain("2 cale");

  const { id, files, documents } = await removeFirst(stored);
  const { game, rules } = packOf({ id, files });
  expect([id, game.title, documents.map((each) => each.id)]).toEqual(["brody", "Errata", [book]]);
  expect(rules.map((rule) => rule.id)).toEqual(rulesOfBook(stored).map((rule) => rule.id));
  expect(plainText(rules[1].body)).toContain("1 cal ");
  expect(readMends(files, book)).toEqual(mends);
  expect(files.map(({ path }) => path).filter((path) => !path.startsWith("documents/"))).toEqual(["game.yaml"]);
});

test("a game without its first document still takes editions and errata, and goes through a zip", async () => {
  const { id, files } = await removeFirst(joined);
  const edition = await changed(
    { id, files },
    { kind: "replace", draft: await draftOf("# Inna\n\n## 1.2 Bród\n\nTo 2 cale.") },
  );
  expect(edition.documents.map((each) => each.id)).toEqual([book]);
  const source = await withErrata({ id, files: edition.files }, AUTUMN);
  expect(plainText(rulesOfBook(unzipGame("brody.zip", zipGame(source)))[0].body)).toBe("To 3 cale.");
});

test("a removal that would break the glossary is refused with the cause", async () => {
  const glossary = {
    path: "glossary.yaml",
    text: "- { id: zywoplot, term: Żywopłot, definition: Krzaki., rule: mur }",
  };
  const stored = { ...joined, files: [...joined.files, glossary] };
  expect(packOf(stored).glossary).toHaveLength(1);
  await expect(removeFirst(stored)).rejects.toMatchObject({
    failure: { problems: [{ file: "brody/glossary.yaml", code: "unknown-rule" }] },
  });
});

test("a bundled game's own document cannot be removed", async () => {
  const files = joined.files.filter(({ path }) => path.startsWith("documents/"));
  await expect(removeFirst({ id: "site:brody", files, site: { ...errata, file: "a" } })).rejects.toMatchObject({
    failure: { code: "problems" },
  });
});
