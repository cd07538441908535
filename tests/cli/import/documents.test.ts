import { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readGame } from "#cli/content/read-game.ts";
import { importFile } from "#cli/import/import-file.ts";
import { removeDocumentFolder } from "#cli/import/remove-document.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { plainText } from "#core/model/passages.ts";
import { AUTUMN, BOOK, gameOf, packOf, SPRING, withErrata } from "#tests/core/join/shelves.ts";

let dir: string;
let out: string;
let printed: string[];

function run(text, options = {}) {
  writeFileSync(join(dir, "a.md"), text);
  return importFile(join(dir, "a.md"), { out, ...options });
}
const added = () => readdirSync(join(out, "documents"));
const ford = async () => plainText(packOf(await readGame(out)).rule("brod").body);
const report = () => readFileSync(join(out, "import-report.log"), "utf8");

beforeEach(async () => {
  dir = mkdtempSync(join(tmpdir(), "rozjemca-"));
  out = join(dir, "brody");
  printed = [];
  vi.spyOn(console, "log").mockImplementation((line) => printed.push(line));
  await run(BOOK);
});
afterEach(() => rmSync(dir, { recursive: true }));

test("errata give the same game whether the command adds the newest first or a phone adds the oldest first", async () => {
  await run(AUTUMN, { as: "errata", date: "2024-10-01" });
  await run(SPRING, { as: "errata", date: "2024-03-01" });
  const onPhone = await withErrata(await withErrata(await gameOf(BOOK), SPRING, "2024-03-01"), AUTUMN, "2024-10-01");
  expect(compileGame(await readGame(out))).toEqual(compileGame(onPhone));
  expect(
    report()
      .match(/^ {2}[a-z ]+(?=: \S+ ")/gm)
      .map((state) => state.trim()),
  ).toEqual(["applied", "beside its rule", "applied", "unplaced"]);
});

test("errata without a kind are refused, and nothing changes", async () => {
  const before = await readGame(out);
  await expect(run(SPRING)).rejects.toThrow("--as errata");
  expect(await readGame(out)).toEqual(before);
});

test("the same file again is no second document, and takes the new date", async () => {
  await run(SPRING, { as: "errata" });
  await run(SPRING, { as: "errata", date: "2024" });
  expect(packOf(await readGame(out)).game.documents.map(({ date }) => date)).toEqual([undefined, "2024"]);
});

test("a new edition that is imported without a kind replaces its own document", async () => {
  await run(SPRING, { as: "errata" });
  const [id] = added();
  await run(SPRING.replace("2 cale", "4 cale").replace(/## 2\.1.*/s, ""));
  expect([added(), await ford()]).toEqual([[id], expect.stringContaining("4 cale")]);
  expect(printed.join("\n")).toMatch(/Removed 1 rule.*pl\/mur-/s);
  await run(BOOK.replace("Działa", "Armaty"));
  expect(await ford()).toMatch(/4 cale.*Armaty/);
});

test("a game that was written by hand takes a document without force", async () => {
  rmSync(join(out, ".import.json"));
  await run(SPRING, { as: "errata" });
  expect(await ford()).toContain("2 cale");
});

test("removing a document restores the folder as it was, but only by force if its files were edited", async () => {
  const before = [await readGame(out), report()];
  await run(SPRING, { as: "errata" });
  const [id] = added();
  await expect(removeDocumentFolder(out, "../brody", true)).rejects.toThrow(id);
  appendFileSync(join(out, "documents", id, "document.yaml"), "version: A\n");
  await expect(removeDocumentFolder(out, id, false)).rejects.toThrow("Nothing was changed");
  await removeDocumentFolder(out, id, true);
  expect([await readGame(out), report()]).toEqual(before);
  expect(existsSync(join(out, "documents"))).toBe(false);
});

test("a game's only document is not removed", async () => {
  await expect(removeDocumentFolder(out, "main", true)).rejects.toThrow("only document");
});

test("a game outlives the removal of its first document", async () => {
  await run(SPRING, { as: "errata" });
  const kept = await readGame(join(out, "documents"));
  await expect(removeDocumentFolder(out, undefined, false)).rejects.toThrow("main: Brody i mosty");
  await removeDocumentFolder(out, "main", false);
  expect(readdirSync(out).sort()).toEqual(["documents", "game.yaml"]);
  expect(await readGame(join(out, "documents"))).toEqual(kept);

  await run(SPRING.replace("2 cale", "4 cale"));
  const { game, rules } = packOf(await readGame(out));
  expect([game.title, game.documents.map(({ title }) => title)]).toEqual(["Brody i mosty", ["Errata"]]);
  expect(plainText(rules[0].body)).toContain("4 cale");
  await expect(removeDocumentFolder(out, added()[0], true)).rejects.toThrow("only document");
});

test("the first document's edited files go only by force, and the game's own fields stay", async () => {
  await run(SPRING, { as: "errata" });
  appendFileSync(join(out, "pl", "mur.md"), "Płot też.\n");
  appendFileSync(join(out, "game.yaml"), "accent: teal\n");
  const before = await readGame(out);
  await expect(removeDocumentFolder(out, "main", false)).rejects.toThrow(/Nothing was changed.*pl\/mur\.md/s);
  expect(await readGame(out)).toEqual(before);
  await removeDocumentFolder(out, "main", true);
  expect(packOf(await readGame(out)).game).toMatchObject({ accent: "teal", documents: [{ kind: "errata" }] });
});

test("a removal that would leave a broken game is refused, also by force", async () => {
  await run(SPRING, { as: "errata" });
  writeFileSync(join(out, "glossary.yaml"), "- { id: plot, term: Płot, definition: Niski mur., rule: mur }");
  const before = await readGame(out);
  await expect(removeDocumentFolder(out, "main", true)).rejects.toThrow(/glossary\.yaml:1: There is no rule "mur"/);
  expect(await readGame(out)).toEqual(before);
});

test("a removal that was cut off after the rules had gone is finished by the same command", async () => {
  await run(SPRING, { as: "errata" });
  rmSync(join(out, "pl"), { recursive: true });
  await removeDocumentFolder(out, "main", false);
  expect(packOf(await readGame(out)).game.documents).toHaveLength(1);
});
