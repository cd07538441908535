import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { importFile } from "#cli/import/import-file.ts";
import { withScratchFolder } from "#cli/scratch-folder.ts";
import { replaceFolder } from "#cli/site/output-folder.ts";

// An interrupted run is imitated by a change to the disk that never returns, so that no `finally` runs either.
const disk = vi.hoisted(() => ({ changesLeft: Infinity, onStop() {} }));
vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const stopping =
    (change) =>
    (...args) =>
      disk.changesLeft-- > 0 ? change(...args) : new Promise(() => disk.onStop());
  return { ...real, rename: stopping(real.rename), rm: stopping(real.rm), writeFile: stopping(real.writeFile) };
});

let root = "";
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "interruption-"));
  vi.spyOn(console, "log").mockImplementation(() => {});
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(root, { recursive: true });
});

/** Runs `work` as another process would, up to its first `changes` changes to the disk. Says whether it was cut short. */
async function interrupt(changes, work) {
  const { pid } = process;
  // No process has this id, so what the run leaves behind counts as abandoned.
  Object.defineProperty(process, "pid", { value: 2 ** 30 });
  disk.changesLeft = changes;
  const stopped = new Promise((resolve) => Object.assign(disk, { onStop: () => resolve(true) }));
  const wasStopped = await Promise.race([stopped, work().then(() => false)]);
  disk.changesLeft = Infinity;
  Object.defineProperty(process, "pid", { value: pid });
  return wasStopped;
}

function contentsOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [relative(folder, path), entry.isFile() ? readFileSync(path, "utf8") : "a folder"];
  });
  return Object.fromEntries(entries);
}

/** Wherever `interrupted` stops, `next` must leave just what it leaves when that run is not interrupted. */
async function expectRecovery({ before, interrupted, next }) {
  const outcome = async (name, changes) => {
    const parent = join(root, name);
    const out = join(parent, "brody");
    await before(out);
    const wasStopped = await interrupt(changes, () => interrupted(out));
    await next(out);
    return { wasStopped, contents: contentsOf(parent) };
  };
  const whole = await outcome("whole", Infinity);
  let changes = 0;
  for (let wasStopped = true; wasStopped; changes++) {
    const found = await outcome(`stopped-${changes}`, changes);
    expect(found.contents, `stopped after ${changes} changes`).toEqual(whole.contents);
    wasStopped = found.wasStopped;
  }
  expect(changes).toBeGreaterThan(3);
}

const build = (version) => (out) =>
  replaceFolder(out, async (folder) => {
    mkdirSync(join(folder, "pl"));
    for (const file of ["404.html", "pl/index.html", "shell.html", "sw.js"]) writeFileSync(join(folder, file), version);
  });

const importText = (text) => (out) => {
  writeFileSync(join(root, "zasady.txt"), text);
  return importFile(join(root, "zasady.txt"), { out, language: "pl", title: "Brody" });
};
const edition = (inches, lastRule) =>
  importText(`1.1 RUCH\nPiechota idzie ${inches} cali.\n\n1.2 JAZDA\nJazda jedzie ${2 * inches} cali.\n\n${lastRule}`);
const FIRST = edition(5, "1.3 WOZY\nWozy stoją w miejscu.");
const SECOND = edition(6, "2.1 MORALE\nOddział w nieładzie rzuca dwiema kośćmi.");
const THIRD = edition(7, "3.1 POGODA\nDeszcz skraca zasięg ostrzału o połowę.");

const nothing = () => {};
const emptyFolder = (out) => mkdirSync(out, { recursive: true });

test.each([
  ["into a new folder", nothing],
  ["over an earlier site", build("old")],
])("the build after an interrupted one %s works and leaves nothing behind", (_, before) =>
  expectRecovery({ before, interrupted: build("new"), next: build("newest") }),
);

test.each([
  ["into a new folder", nothing, SECOND],
  ["into an empty folder", emptyFolder, SECOND],
  ["over an earlier edition", FIRST, SECOND],
  ["of another edition", FIRST, THIRD],
])("the import after an interrupted one %s works and leaves nothing behind", (_, before, next) =>
  expectRecovery({ before, interrupted: SECOND, next }),
);

test("a file that its owner edits after an interrupted import is kept", async () => {
  const out = join(root, "brody");
  await FIRST(out);
  const rule = join(out, "pl", "ruch.md");
  for (let changes = 0; readFileSync(rule, "utf8").includes("5 cali"); changes++) {
    expect(await interrupt(changes, () => SECOND(out))).toBe(true);
  }
  writeFileSync(rule, `${readFileSync(rule, "utf8")}\nMoja uwaga.\n`);
  await THIRD(out);
  expect(readFileSync(rule, "utf8")).toContain("Moja uwaga.");
});

test("a scratch folder that Ctrl-C left behind is removed by the next run", async () => {
  const script = `
    const { withScratchFolder } = await import("./src/cli/scratch-folder.ts");
    await withScratchFolder(process.argv[1], async () => process.kill(process.pid, "SIGINT"));`;
  const { signal } = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, root]);
  expect([signal, readdirSync(root).length]).toEqual(["SIGINT", 1]);
  await withScratchFolder(root, async () => {});
  expect(readdirSync(root)).toEqual([]);
});

test("the scratch folders of runs that are still going, and the user's own folders, are left alone", async () => {
  const others = [`.rozjemca-unfinished-${process.ppid}-abcdef`, ".rozjemca-unfinished-notes"];
  for (const name of others) mkdirSync(join(root, name));
  await withScratchFolder(root, async (outer) => {
    await withScratchFolder(root, async () => {});
    expect(readdirSync(root).sort()).toEqual([...others, relative(root, outer)].sort());
  });
});
