import { createContext, runInContext } from "node:vm";
import { expect, test } from "vitest";
import { asClassicScript, withoutImportsOf } from "#scripts/package/classic-entry.ts";

const ENTRY = `var a="żółw",b=import.meta.url,c=function(){return this}();export{a as word,b as url,c as default};`;

test("a lazy chunk reads what the classic entry exported, and nothing else leaks", () => {
  const page = createContext({ document: { currentScript: { src: "/e.js" } }, queueMicrotask: (task) => task() });
  runInContext(asClassicScript(ENTRY), page);
  const chunk = `"ż";import{word as x,url,default as self}from"./e.js";import"./e.js";[x,url,self,typeof a]`;
  expect(runInContext(withoutImportsOf("assets/e.js", chunk), page)).toEqual(["żółw", "/e.js", undefined, "undefined"]);
});

test("imports of other chunks stay", () => {
  const chunk = `import{a}from"./other.js";export{a};`;
  expect(withoutImportsOf("assets/e.js", chunk)).toBe(chunk);
});

test("what cannot be rewritten fails the build", () => {
  expect(() => asClassicScript(`import{a}from"./other.js";`)).toThrow();
  expect(() => withoutImportsOf("e.js", `import*as all from"./e.js";`)).toThrow("imports all of e.js");
  expect(() => withoutImportsOf("e.js", `export{a}from"./e.js";`)).toThrow("passes on an export");
});
