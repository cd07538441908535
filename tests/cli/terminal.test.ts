import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { printable } from "#cli/terminal.ts";

/** It would clear the screen in two ways, ring the bell, go back to the line's start and turn the rest round. */
const NAME = "a\u001b[2J\u009b2J\u0007\r\u202eb";
const SHOWN = "a\uFFFD[2J\uFFFD2J\uFFFD\uFFFD\uFFFDb";

const root = mkdtempSync(join(tmpdir(), "terminal-"));
mkdirSync(join(root, "games", NAME, "pl"), { recursive: true });
writeFileSync(join(root, `${NAME}.txt`), "");
writeFileSync(join(root, "zasady.txt"), "1.1 RUCH\nPiechota idzie sześć cali.");
afterAll(() => rmSync(root, { recursive: true }));

test("ordinary text, with its line breaks and tabs, is printed as it is", () => {
  const text = "Żółw – 2,5″\n\tsecond line 🎲";
  expect(printable(text)).toBe(text);
});

test.each([
  ["a refused file", ["import", join(root, `${NAME}.txt`), "--out", join(root, "brody")]],
  ["the folder of a finished import", ["import", join(root, "zasady.txt"), "--out", join(root, NAME, "brody")]],
  ["a game with problems", ["check", "--content", join(root, "games")]],
  ["a refused option", ["serve", "--port", NAME]],
])("terminal escapes in the name of %s stay text", (_, args) => {
  const command = ["--import", "tsx", "src/cli/main.ts", ...args];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  expect(stdout + stderr).toContain(SHOWN);
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});
