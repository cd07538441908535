import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { checkCommand } from "#cli/commands/check.ts";
import { compileContent, compileGames } from "#cli/content/compile-content.ts";
import { formatProblems } from "#cli/content/problems.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { GAME_YAML, rule } from "#tests/core/compiler/sample-game.ts";

const checkContent = async (dir) => (await compileGames(dir)).flatMap(({ problems }) => problems);

const GAME = { "brody/game.yaml": GAME_YAML, "brody/pl/a.md": rule("Bród.") };

function folderWith(files: Record<string, string | Uint8Array>) {
  const dir = mkdtempSync(join(tmpdir(), "rozjemca-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

afterEach(() => vi.restoreAllMocks());

test("a folder of games and one game's folder compile alike", async () => {
  const dir = folderWith({ ...GAME, "README.md": "# Gry", ".git/game.yaml": "", "zdjecia/a.png": "" });
  const all = await compileContent(dir);
  expect(all.problems).toEqual([]);
  expect(all.games.map(({ id, packs }) => [id, packs.map(({ pack }) => pack.language)])).toEqual([
    ["brody", ["pl", "en"]],
  ]);
  expect(await compileContent(join(dir, "brody/"))).toEqual(all);
});

test("each file that cannot be read is named with its cause", async () => {
  const dir = folderWith({
    ...GAME,
    "brody/pl/b.md": Buffer.from(rule("Bród."), "latin1"),
    "brody/pl/c.md": Buffer.from(`\uFEFF${rule("Bród.")}`, "utf16le"),
    "brody/pl/d.md": Buffer.alloc(9_000_000, "a"),
    "mosty/pl/a.md": rule("Most."),
  });
  expect((await checkContent(dir)).map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual([
    "brody/pl/b.md:4 not-utf8",
    "brody/pl/c.md:1 not-utf8",
    "brody/pl/d.md:1 too-large",
    "mosty/game.yaml:1 missing-file",
  ]);
});

test("a content folder that cannot be used is explained in one line", async () => {
  const dir = folderWith({ "a.txt": "" });
  await expect(checkContent(dir)).rejects.toThrow(`There is no game in ${dir}`);
  await expect(checkContent(join(dir, "x"))).rejects.toThrow("There is no folder");
  await expect(checkContent(join(dir, "a.txt"))).rejects.toThrow("is a file");
});

test("a printed problem has a path that opens its file, and is safe for a terminal", () => {
  const dir = folderWith(GAME);
  const problems = [{ file: "brody/pl/a.md", line: 4, code: "broken-link", message: "\u001b[2J.", fix: "Fix it." }];
  const expected = `${join(dir, "brody/pl/a.md")}:4: \uFFFD[2J. [broken-link]\n  Fix it.`;
  expect([formatProblems(problems, dir), formatProblems(problems, join(dir, "brody"))]).toEqual([expected, expected]);
});

test("the check command prints a summary of sound content, and fails with the problems of any other", async () => {
  const [log, error] = ["log", "error"].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  const check = (files) => checkCommand.parseAsync(["--content", folderWith(files)], { from: "user" });
  await check(GAME);
  expect(log).toHaveBeenCalledWith("No problems in 1 game with 1 rule.");
  await expect(check({ ...GAME, "brody/pl/b.md": rule("[x](x.md) [y](y.md)") })).rejects.toThrow(
    "2 problems in 1 file.",
  );
  expect(error.mock.calls[0][0].match(/b\.md:4: .*\[broken-link\]/g)).toHaveLength(2);
});

test("the bundled games have no problems", async () => {
  expect(formatProblems(await checkContent(BUNDLED_CONTENT), BUNDLED_CONTENT)).toBe("");
});
