import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import polish from "#i18n/pl/library.json";

/** The compiler's hyphenated strings that are no codes of problems. */
const OTHER_WORDS = /^(?:data-|font-family|sans-serif|utf-)/;

test("every problem that the compiler can report is worded in Polish", () => {
  const files = readdirSync("src/core/compiler", { recursive: true }).filter((path) =>
    /(?<!svg-vocabulary)\.ts$/.test(path),
  );
  const code = files
    .map((path) => readFileSync(`src/core/compiler/${path}`, "utf8").replace(/^import .*|from ".*/gm, ""))
    .join();
  const codes = [...new Set(code.match(/(?<=")[a-z]+(?:-[a-z\d]+)+(?=")/g))].filter((word) => !OTHER_WORDS.test(word));
  expect(codes).toContain("broken-link");
  expect(codes.filter((each) => !(each in polish.problem))).toEqual([]);
});
