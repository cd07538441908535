import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { diffCommand } from "#cli/commands/diff.ts";
import { bitmap } from "#tests/fixtures/pictures.ts";

const root = await mkdtemp(join(tmpdir(), "rozjemca-diff-"));
afterAll(() => rm(root, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function game(path, rules, save = (text) => text) {
  const dir = join(root, path);
  await mkdir(join(dir, "pl"), { recursive: true });
  await writeFile(join(dir, "game.yaml"), save("format: 1\ntitle: Brody\ndocument:\n  title: Zasady\n"));
  for (const [section, [title, text]] of Object.entries(rules)) {
    const file = `---\ntitle: ${title}\nsections: ["${section}"]\n---\n\n${text}\n`;
    await writeFile(join(dir, "pl", `${section.replace(".", "-")}.md`), save(file));
  }
  return dir;
}

async function diff(...dirs) {
  const [out, errors] = ["log", "error"].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  await diffCommand.parseAsync(dirs, { from: "user" });
  return { out: out.mock.calls.join("\n"), errors: errors.mock.calls.join("\n") };
}

const FORD = ["Bród", "Bród kosztuje **4 cale** ruchu.\n\nWozy jadą mostem."];
const COVER = ["Osłony", "| Teren | Premia |\n|---|---|\n| Las | +1 |\n| Mur | +2 |"];
const RAIN = ["Deszcz", "W deszczu nie wolno strzelać."];

test("the diff command reports each kind of difference without colour", async () => {
  const before = await game("Wydanie 1.0", { 1.1: FORD, 1.2: COVER, 1.3: RAIN });
  const after = await game("Wydanie 1.1", {
    1.1: ["Noc", "Po zmroku widać na 6 cali."],
    1.2: [FORD[0], FORD[1].replace("4", "2")],
    1.3: [COVER[0], COVER[1].replace("+2", "-2")],
  });
  expect(await diff(before, after)).toEqual({
    errors: "",
    out: `added: 1.1 Noc (1-1)
  + Po zmroku widać na 6 cali.

changed, renumbered: 1.1 -> 1.2 Bród (1-1 -> 1-2)
  - Bród kosztuje [4] cale ruchu.
  + Bród kosztuje [2] cale ruchu.

changed, renumbered: 1.2 -> 1.3 Osłony (1-2 -> 1-3)
    Teren | Premia
  - Mur | [+2]
  + Mur | [-2]

removed: 1.3 Deszcz (1-3)
  - W deszczu nie wolno strzelać.

Wydanie 1.0 -> Wydanie 1.1: 2 changed, 1 added, 1 removed, 2 renumbered, 0 unchanged.`,
  });
});

test("folders of games are paired by name, however their files were saved", async () => {
  await game("old/brody", { 1.1: FORD });
  await game("old/mury", { 1.1: COVER });
  await game(
    "new/brody",
    { 1.1: FORD },
    (text) => `\uFEFF${text.replace(" ruchu", "\nruchu").replaceAll("\n", "\r\n")}`,
  );
  await game("new/pogoda", { 1.1: RAIN });
  expect((await diff(join(root, "old"), join(root, "new"))).out.split("\n\n")).toEqual([
    "brody: no differences in 1 rule.",
    "mury: game removed, 1 rule.",
    "pogoda: game added, 1 rule.",
  ]);
  await expect(diff(join(root, "old/mury"), join(root, "new"))).rejects.toThrow("none is called mury");
});

test("control characters never reach the terminal", async () => {
  const after = await game("escapes", { 1.1: ['"Bród \\e[2J"', "Bród \u001b[31m kosztuje \u202e4 cale."] });
  const { out } = await diff(await game("plain", { 1.1: FORD }), after);
  expect(out).toContain("2J");
  expect(out.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("a problem in the content is only a warning to the diff command", async () => {
  const before = await game("sound", { 1.1: FORD });
  const { out, errors } = await diff(before, await game("broken", { 1.1: ["Bród", "Patrz [most](most.md)."] }));
  expect(errors).toMatch(/broken.pl.1-1\.md:6: .*\n[\s\S]*1 problem may distort/);
  expect(out).toContain("1 changed");
});

test("a missing folder is an error to the diff command", async () => {
  const before = await game("present", { 1.1: FORD });
  await expect(diff(before, join(root, "nowhere"))).rejects.toThrow("There is no folder");
});

test("the diff command reports a list whose die results have changed", async () => {
  const before = await game("kosci-1", { 1.1: ["Kości", "3. Odwrót.\n4. Ucieczka."] });
  const after = await game("kosci-2", { 1.1: ["Kości", "3. Odwrót.\n6. Ucieczka."] });
  const { out } = await diff(before, after);
  expect(out).toContain("(1-1)\n  - [4.] Ucieczka.\n  + [6.] Ucieczka.\n");
});

test("the diff command reports a picture and an icon whose files have changed under the same words", async () => {
  const text = 'Wynik ![tarcza](../pictures/x.png) chroni.\n\n![Plan](../pictures/x.png "Szarża")';
  const editions = [];
  for (const colour of ["red", "blue"]) {
    const dir = await game(colour, { 1.1: ["Szarża", text] });
    await mkdir(join(dir, "pictures"));
    await writeFile(join(dir, "pictures", "x.png"), bitmap("png", 9, 9, colour));
    editions.push(dir);
  }
  const { out } = await diff(...editions);
  expect(
    out
      .replace(/[\da-f]{12}/g, "HASH")
      .split("\n")
      .slice(1, 5),
  ).toEqual([
    "  - Wynik [(tarcza: HASH.png)] chroni.",
    "  + Wynik [(tarcza: HASH.png)] chroni.",
    "  - [picture HASH.png] | Szarża | Plan",
    "  + [picture HASH.png] | Szarża | Plan",
  ]);
});
