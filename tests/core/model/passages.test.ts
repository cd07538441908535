import { expect, test } from "vitest";
import { allBlocks, passagesOf, plainText } from "#core/model/passages.ts";
import { compareSections } from "#core/model/sections.ts";

const paragraph = (...children) => ({ type: "paragraph", children });
const BLOCKS = [
  paragraph("Bród kosztuje ", { type: "strong", children: ["2"] }, ", zob. ", {
    type: "section",
    section: "4.3",
    rules: [],
  }),
  { type: "list", items: [[paragraph("piechota")], [paragraph("jazda")]] },
  { type: "table", head: [["Teren"], ["Koszt"]], rows: [[["las"], ["3"]]] },
];

test("every paragraph, item and row has an anchor of its own", () => {
  expect(passagesOf(BLOCKS).map(({ anchor }) => anchor)).toEqual(["p-0", "p-1-0-0", "p-1-1-0", "p-2-0", "p-2-1"]);
});

test("plain text keeps every word in reading order", () => {
  expect(plainText(BLOCKS)).toBe("Bród kosztuje 2, zob. 4.3\npiechota\njazda\nTeren | Koszt\nlas | 3");
});

test("blocks are found at any depth, in reading order", () => {
  const notice = { type: "notice", kind: "example", children: [{ type: "conflict", conflict: "brod" }] };
  const blocks = [{ type: "list", items: [[paragraph("piechota"), notice]] }, paragraph("jazda")];
  expect(allBlocks(blocks).map(({ type }) => type)).toEqual(["list", "paragraph", "notice", "conflict", "paragraph"]);
});

test("sections sort as a book prints them", () => {
  const inOrder = ["1.1", "1.9", "1.10", "2", "11.1", "12.11", "12.11a"];
  expect(inOrder.toReversed().sort(compareSections)).toEqual(inOrder);
});
