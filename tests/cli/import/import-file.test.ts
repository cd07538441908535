import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readGame } from "#cli/content/read-game.ts";
import { importFile } from "#cli/import/import-file.ts";
import { importedFileHash } from "#cli/import/record.ts";
import { compileGame } from "#core/compiler/compile-game.ts";

let dir: string;
let out: string;
let printed: string[];

beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "rozjemca-"));
  out = join(dir, "games", "brody");
  printed = [];
  vi.spyOn(console, "log").mockImplementation((line) => printed.push(line));
});
afterEach(() => rmSync(dir, { recursive: true }));

function run(text, options = {}) {
  writeFileSync(join(dir, "errata.txt"), text);
  return importFile(join(dir, "errata.txt"), { out, ...options });
}
const rule = (id) => readFileSync(join(out, "pl", `${id}.md`), "utf8");
const FIRST =
  "1.1 RUCH\nPiechota idzie sześć cali.\n\n1.2 RUCH\nJazda jedzie dwanaście cali.\n\n1.3 Wozy stoją w miejscu.";

test("an import writes a folder that compiles, with a summary and a report of repairs", async () => {
  const repair = (text) => ({ text, repairs: [{ line: 2, from: "szesc", to: "sześć" }], doubtfulFigures: [] });
  await run(FIRST, { title: "Brody: 1", repair });
  const { problems, languages } = compileGame(await readGame(out));
  expect(problems).toEqual([]);
  expect(languages[0].text.game).toMatchObject({ id: "brody", title: "Brody: 1", wording: "official" });
  expect(printed[0]).toContain("3 chunks, 0 tables, 0 links, 0 doubts, 1 repair");
  expect(readFileSync(join(out, "import-report.log"), "utf8")).toContain("line 2: szesc -> sześć");
});

test("importing again keeps ids when a namesake is inserted, sections are renumbered and a text is reworded", async () => {
  await run(FIRST);
  await run(
    "1.0 RUCH\nKażdy oddział rusza się raz.\n\n1.1 RUCH\nPiechota idzie pięć cali.\n\n1.2a RUCH\nJazda jedzie dwanaście cali.\n\n1.3 Tabor nie rusza się.",
  );
  expect(rule("ruch")).toContain("Piechota idzie pięć");
  expect(rule("ruch-2")).toContain("Jazda");
  expect(rule("ruch-3")).toContain("Każdy");
  expect(rule("wozy-stoja-w-miejscu")).toContain("Tabor");
});

test("importing again leaves the user's changes to the folder alone until it is forced", async () => {
  await run(FIRST);
  writeFileSync(join(out, "pl", "ruch.md"), `${rule("ruch")}\nMoja uwaga.\n`);
  writeFileSync(join(out, "pl", "moja.md"), rule("ruch"));
  rmSync(join(out, "pl", "ruch-2.md"));
  const second = FIRST.replace("sześć", "pięć").replace(/1\.3.*/, "");
  for (const _ of [1, 2]) await run(second);
  expect(readdirSync(join(out, "pl"))).toEqual(["moja.md", "ruch.md"]);
  expect(rule("ruch")).toContain("Moja uwaga.");
  expect(printed.at(-1)).toMatch(/--force.*pl\/ruch\.md/s);
  await run(second, { force: true });
  expect(readdirSync(join(out, "pl"))).toEqual(["moja.md", "ruch-2.md", "ruch.md"]);
  expect(rule("ruch")).toMatch(/pięć cali\.\n$/);
});

test("an import refuses a folder that it cannot safely write to", async () => {
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, "game.yaml"), "mine");
  await expect(run(FIRST)).rejects.toThrow("holds a game that was not imported");
  writeFileSync(join(out, ".import.json"), '{"format": 99}');
  await expect(run(FIRST)).rejects.toThrow("newer version");
  expect(readFileSync(join(out, "game.yaml"), "utf8")).toBe("mine");
  await expect(run(FIRST, { out: join(dir, "Moja Gra") })).rejects.toThrow('"moja-gra"');
});

test("an import that refuses its file saves nothing and says what to do", async () => {
  await expect(run(Buffer.from([0x42, 0x72, 0xf3, 0x64]))).rejects.toThrow("--encoding");
  await expect(run(FIRST, { encoding: "klingon" })).rejects.toThrow("klingon");
  await expect(importFile(join(dir, "none.pdf"), { out })).rejects.toThrow("There is no file");
  truncateSync(join(dir, "errata.txt"), 3 * 1024 ** 3);
  await expect(importFile(join(dir, "errata.txt"), { out })).rejects.toThrow("the limit is 100 MB");
  expect(existsSync(join(dir, "games"))).toBe(false);
});

const gameYaml = () => readFileSync(join(out, "game.yaml"), "utf8");
const OTHER = "Scenariusze\n\n2.1 MŁYN\nObrońca wystawia wojska pierwszy.\n\n2.2 GROBLA\nBitwa trwa osiem tur.";

test("an import without options keeps the folder's language, title and kind, and the date of the same text", async () => {
  await run(FIRST, { language: "en", title: "Fords", as: "rulings", date: "2024-05-01" });
  const first = gameYaml();
  expect(first).toMatch(/language: en.*title: Fords.*kind: rulings.*date: 2024-05-01/s);
  await run(FIRST);
  expect(gameYaml()).toBe(first);
  await run(FIRST.replace("sześć", "pięć"));
  expect(gameYaml()).toBe(first.replace("  date: 2024-05-01\n", ""));
});

test("another document does not replace a game's rules until forced, and then they are named", async () => {
  await run(FIRST);
  const record = readFileSync(join(out, ".import.json"), "utf8");
  await expect(run(OTHER)).rejects.toThrow(/Nothing was changed.*--as errata/);
  expect(readFileSync(join(out, ".import.json"), "utf8")).toBe(record);
  expect(rule("ruch")).toContain("Piechota");
  await run(OTHER, { force: true });
  expect(gameYaml()).toContain("title: Scenariusze");
  expect(printed.join("\n")).toMatch(/Removed 3 rules.*pl\/ruch\.md/s);
});

test("an import record of format 1 still gives a renamed rule its id", async () => {
  await run(FIRST.replace("cali.", "cali *na turę*."));
  const record = JSON.parse(readFileSync(join(out, ".import.json"), "utf8"));
  record.rules[0].body = importedFileHash("Piechota idzie sześć cali \\*na turę\\*.");
  writeFileSync(join(out, ".import.json"), JSON.stringify({ format: 1, files: record.files, rules: record.rules }));
  await run(FIRST.replace("cali.", "cali *na turę*.").replace("1.1 RUCH", "0.9 MARSZ"));
  expect(rule("ruch")).toContain("title: Marsz");
});

test("an imported folder holds just the pictures that its Markdown document shows", async () => {
  const png = (width) => createCanvas(width, 8).toBuffer("image/png");
  mkdirSync(join(dir, "book"));
  writeFileSync(join(dir, "book", "a ford.png"), png(8));
  writeFileSync(join(dir, "private.png"), png(9));
  const save = (pictures) => {
    writeFileSync(join(dir, "book", "a.md"), `## 1.1 Bród\n\nPiechota idzie sześć cali w bród.\n\n${pictures}`);
    return importFile(join(dir, "book", "a.md"), { out });
  };
  const embedded = `![Prom][p]\n\n[p]: <data:image/png;base64,${png(10).toString("base64")}>`;
  await save(`![Bród](a%20ford.png)\n\n![Cudze](../private.png)\n\n${embedded}`);
  expect(rule("brod")).toMatch(/!\[Bród\]\(..\/pictures\/picture-1.png\)\s+:gap\[Cudze\].*\s+!\[Prom\]\S+\s*$/);
  expect(compileGame(await readGame(out)).problems).toEqual([]);
  await save(embedded);
  expect(readdirSync(join(out, "pictures"))).toEqual(["picture-1.png"]);
  expect(readFileSync(join(out, "pictures", "picture-1.png"))).toEqual(png(10));
});
