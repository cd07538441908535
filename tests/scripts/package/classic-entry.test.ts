import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { createContext, runInContext } from "node:vm";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { asClassicScript, withoutImportsOf } from "#scripts/package/classic-entry.ts";

const ENTRY = `var a="żółw",b=import.meta.url,c=function(){return this}();export{a as word,b as url,c as default};`;

test("a lazy chunk reads what the classic entry exported, and nothing else leaks", () => {
  const page = createContext({ document: { currentScript: { src: "/e.js" } }, queueMicrotask: (task) => task() });
  runInContext(asClassicScript(ENTRY), page);
  const chunk = `"ż";import{word as x,url,default as self}from"./e.js";import"./e.js";[x,url,self,typeof a]`;
  expect(runInContext(withoutImportsOf("assets/e.js", chunk), page)).toEqual(["żółw", "/e.js", undefined, "undefined"]);
});

test("the classic entry's rewriting leaves imports of other chunks as they are", () => {
  const chunk = `import{a}from"./other.js";export{a};`;
  expect(withoutImportsOf("assets/e.js", chunk)).toBe(chunk);
});

test("an entry that cannot be rewritten as a classic script fails the build", () => {
  expect(() => asClassicScript(`import{a}from"./other.js";`)).toThrow();
  expect(() => withoutImportsOf("e.js", `import*as all from"./e.js";`)).toThrow("imports all of e.js");
  expect(() => withoutImportsOf("e.js", `export{a}from"./e.js";`)).toThrow("passes on an export");
});

test("a change to the rewriting gives the entry a new name", async () => {
  // The copies lie inside the project, so that they find its packages.
  await mkdir(".cache", { recursive: true });
  const folder = await mkdtemp(resolve(".cache", "classic-entry-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const input = join(folder, "entry.js");
  await writeFile(input, "document.title = 'Zasady';");
  const source = await readFile("scripts/package/classic-entry.ts", "utf8");
  async function entryBuiltBy(name, code) {
    await writeFile(join(folder, name), code);
    const { classicEntry } = await import(join(folder, name));
    const options = { write: false, rolldownOptions: { input } };
    const { output } = await build({ configFile: false, logLevel: "error", plugins: [classicEntry()], build: options });
    return output[0];
  }
  const before = await entryBuiltBy("before.ts", source);
  const after = await entryBuiltBy("after.ts", source.replace("queueMicrotask(", "setTimeout("));
  expect(after.code).not.toBe(before.code);
  expect(after.fileName).not.toBe(before.fileName);
});
