import { expect, test } from "vitest";
import { compareCopy } from "#core/records/stored-book.ts";

const imported = { pages: 12, checksum: "0a" };

test.each([
  ["the very file", imported, imported, "same"],
  ["another file of as many pages", { pages: 12, checksum: "0b" }, imported, "alike"],
  ["a longer file", { pages: 13, checksum: "0b" }, imported, "other"],
  ["a file that reaches the last rule, where the import left no record", imported, undefined, "alike"],
  ["a file that ends before the last rule", { pages: 9, checksum: "0b" }, undefined, "other"],
])("a player's copy of a book is compared with the imported file: %s", (_, copy, record, likeness) => {
  expect(compareCopy(copy, record, 10)).toBe(likeness);
});
