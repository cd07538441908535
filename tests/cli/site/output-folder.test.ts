import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { basePathOf } from "#cli/site/base-path.ts";
import { replaceFolder } from "#cli/site/output-folder.ts";

let parent = "";
let out = "";
const site = (text) => async (folder) => writeFileSync(join(folder, "shell.html"), text);

beforeEach(() => {
  parent = mkdtempSync(join(tmpdir(), "out-"));
  out = join(parent, "site");
});
afterEach(() => rmSync(parent, { recursive: true }));

test("a build replaces an earlier one and keeps the host's own files", async () => {
  await replaceFolder(out, site("old"));
  writeFileSync(join(out, "CNAME"), "zasady.example");
  await replaceFolder(out, site("new"));
  expect(readdirSync(out).sort()).toEqual(["CNAME", "shell.html"]);
  expect(readFileSync(join(out, "shell.html"), "utf8")).toBe("new");
});

test("a failed build leaves the earlier site whole and nothing beside it", async () => {
  await replaceFolder(out, site("old"));
  const failing = async (folder) => {
    await site("half")(folder);
    throw new Error("disk full");
  };
  await expect(replaceFolder(out, failing)).rejects.toThrow("disk full");
  expect(readFileSync(join(out, "shell.html"), "utf8")).toBe("old");
  expect(readdirSync(parent)).toEqual(["site"]);
});

test("a folder with someone's files is refused, also beside an earlier site", async () => {
  mkdirSync(out);
  writeFileSync(join(out, "thesis.txt"), "mine");
  await expect(replaceFolder(out, site("new"))).rejects.toThrow("holds thesis.txt");
  writeFileSync(join(out, "shell.html"), "old");
  await expect(replaceFolder(out, site("new"))).rejects.toThrow("holds thesis.txt");
  expect(readFileSync(join(out, "thesis.txt"), "utf8")).toBe("mine");
});

test("a base path is taken with or without slashes, and never as markup or a URL", () => {
  expect(["/", "", "zasady", "/klub/zasady", "/zasady/"].map(basePathOf)).toEqual([
    "/",
    "/",
    "/zasady/",
    "/klub/zasady/",
    "/zasady/",
  ]);
  for (const bad of ['/"><b>/', "https://example.org/zasady/", "/../", "./"])
    expect(() => basePathOf(bad)).toThrow("not a base path");
});

test("a build removes an earlier site's pictures, and never someone's own", async () => {
  const siteWith = async (picture) => {
    await replaceFolder(out, site("old"));
    mkdirSync(join(out, "pictures"));
    writeFileSync(join(out, "pictures", picture), "");
  };
  await siteWith("3f2a9c01b7de.webp");
  await replaceFolder(out, site("new"));
  expect(readdirSync(out)).toEqual(["shell.html"]);
  await siteWith("turniej.jpg");
  await expect(replaceFolder(out, site("new"))).rejects.toThrow("holds pictures/turniej.jpg");
});
