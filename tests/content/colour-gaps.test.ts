import { expect, test } from "vitest";
import { COLOUR_NAMES, fillGaps } from "#core/model/fill-gaps.ts";
import { gapMarksIn, gapPlacesIn } from "#core/model/gaps.ts";
import { inlineNodes, inlineText, plainText } from "#core/model/passages.ts";
import { rewriteInlines } from "#core/model/walk.ts";
import { textsOf } from "./compiled.ts";

const [text] = await textsOf("meg");
const lines = text.sheets.flatMap(({ sections }) =>
  sections.flatMap(({ parts }) => parts.filter((part) => "text" in part)),
);
const places = [
  ...text.rules.flatMap(gapPlacesIn).filter(({ kind }) => kind === "colour"),
  ...lines.filter((line) => gapMarksIn(line.text).some(({ kind }) => kind === "colour")),
];

// A picked colour is masculine and in the nominative, so it agrees with "kolor" and not with "karta" or "kość".
test("the word kolor introduces every Polish gap that takes a colour", () => {
  const wordsAround = ({ text, row = [], column = [] }) =>
    inlineText(rewriteInlines([...row, ...column, ...text], (node) => (node.type === "gap" ? [] : [node])));
  expect(places.length).toBeGreaterThan(0);
  expect(places.map(wordsAround).filter((words) => !/kolory?(?!\p{L})/iu.test(words))).toEqual([]);
});

test("the colours named beside such a gap have the form of a picked one", () => {
  const colours = inlineNodes(places.map(({ text }) => ({ type: "paragraph", children: text }))).filter(
    ({ type }) => type === "colour",
  );
  expect(colours.map(({ children }) => inlineText(children))).toEqual(
    colours.map(({ colour }) => COLOUR_NAMES.pl[colour]),
  );
});

test("a picked colour makes a whole Polish sentence", () => {
  const { rules } = fillGaps(text, [{ gap: "karta-powstrzymanie", text: "", colour: "green" }]);
  expect(plainText(rules.find(({ id }) => id === "szarza-wymuszona").body)).toContain(
    "kartą, której kolor to zielony.",
  );
});
