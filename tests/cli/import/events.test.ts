import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readGame } from "#cli/content/read-game.ts";
import { importFile } from "#cli/import/import-file.ts";
import { removeDocumentFolder } from "#cli/import/remove-document.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { eventFileText, eventFragment } from "#core/events/format.ts";
import { sampleEvent } from "#tests/core/events/sample-event.ts";
import { smallGame } from "#tests/e2e/support/small-game.ts";

let dir: string;
let out: string;
let messages: string[];

const eventWith = (changes) => sampleEvent({ game: "rzeka", ...changes });
const eventYaml = () => join(out, "documents", "turniej-nad-rzeka", "event.yaml");
const compiled = async () => compileGame(await readGame(out));
const builtIn = async () => (await compiled()).languages[0].text.events;

function run(event, options = {}) {
  writeFileSync(join(dir, "a.txt"), typeof event === "string" ? event : eventFileText(event));
  return importFile(join(dir, "a.txt"), { out, ...options });
}

beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "rozjemca-"));
  out = join(dir, "rzeka");
  for (const [path, text] of Object.entries(smallGame())) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  messages = [];
  vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(console, "error").mockImplementation((line) => messages.push(line));
});
afterEach(() => rmSync(dir, { recursive: true }));

test("an imported event pack reaches both languages' packs with its text as it was written", async () => {
  const texts = ["**Bród** <b>x</b> [a](most.md) :gap[?]", "7.10", "no", "- a: b\n---\n  # c", "*kotwica"];
  const event = eventWith({ name: "2024", rulings: texts.map((text) => ({ rule: "brod", text })) });
  await run(event);
  const { problems, languages } = await compiled();
  expect(problems).toEqual([]);
  expect(languages.map(({ text }) => text.events)).toEqual([[event], [event]]);
});

test("a newer version of an event pack replaces the older in its folder, also under a new name", async () => {
  await run(eventWith());
  const newer = eventWith({ version: 2, name: "Finał", rulings: [{ rule: "most", text: "Most jest zerwany." }] });
  await run(newer);
  expect(await builtIn()).toEqual([newer]);
  expect(readdirSync(join(out, "documents"))).toEqual(["turniej-nad-rzeka"]);
});

test.each([
  ["an older version", eventWith({ version: 1 }), /has the newer version 2/],
  ["the same version with other content", eventWith({ version: 2, rulings: [] }), /other content/],
  ["another game's event pack", eventWith({ version: 3, game: "lee" }), /named "lee"/],
  ["a cut file", eventFileText(eventWith({ version: 3 })).slice(0, -20), /cut off/],
])("importing %s is refused and changes nothing", async (_, event, message) => {
  await run(eventWith({ version: 2 }));
  await expect(run(event)).rejects.toThrow(message);
  expect(await builtIn()).toEqual([eventWith({ version: 2 })]);
});

test("an event pack that names what the game lacks is refused with every such name", async () => {
  const event = eventWith({
    rulings: [{ rule: "tama", text: "Stoi." }],
    readings: [{ conflict: "nurt", reading: "a" }],
    values: [{ gap: "glebokosc", text: "3" }],
  });
  await expect(run(event)).rejects.toThrow(/3 problems/);
  expect(messages.join()).toMatch(/"tama".*"nurt".*"glebokosc"/s);
  expect(existsSync(join(out, "documents"))).toBe(false);
});

test("an event pack made for an imported game goes into that game's folder, its sheets included", async () => {
  const setup = { paper: "a4", orientation: "portrait", columns: 2 };
  const forKey = (game) =>
    eventWith({ game, sheets: [{ title: "A", setup, items: [{ kind: "rule", game, rule: "most" }] }] });
  await run(forKey("library/rzeka"));
  expect(await builtIn()).toEqual([forKey("rzeka")]);
});

test.each([
  ["rule: brod", "rule: tama", "unknown-in-event"],
  ["version: 1", "version: pierwsza", "invalid-value"],
])("an event's file edited from %s to %s has a problem on that line", async (from, to, code) => {
  await run(eventWith());
  const text = readFileSync(eventYaml(), "utf8").replace(from, to);
  writeFileSync(eventYaml(), text);
  const line = text.split("\n").findIndex((each) => each.includes(to)) + 1;
  expect((await compiled()).problems).toMatchObject([{ code, line }]);
});

test("removing an event pack leaves the game as it was", async () => {
  const before = await readGame(out);
  await run(eventWith());
  await expect(removeDocumentFolder(out, undefined, false)).rejects.toThrow(
    /turniej-nad-rzeka: .*, rulings, version 1/,
  );
  await removeDocumentFolder(out, "turniej-nad-rzeka", false);
  expect(await readGame(out)).toEqual(before);
  expect(existsSync(join(out, "documents"))).toBe(false);
});

test.each([
  ["its link", `https://klub.example/pl/notes/events/${eventFragment(eventWith())}\r\n`],
  ["words above its JSON", `Turniej\n\n${eventFileText(eventWith())}`],
])("a text file with %s is imported as the event pack", async (_, text) => {
  await run(text);
  expect(await builtIn()).toEqual([eventWith()]);
});
