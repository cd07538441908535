import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { markdownToBlocks, markdownToInlines } from "#core/compiler/markdown/convert-markdown.ts";
import { knownNames } from "#core/compiler/names.ts";
import { plainText } from "#core/model/passages.ts";
import { compile, compileClean, paragraph, rule } from "./sample-game.ts";

const bodyOf = (text: string) =>
  compileClean({ "pl/a.md": rule(text), "pl/mosty.md": rule("Most.") }).pl.rule("a").body;

describe("text stays text", () => {
  test.each([
    "Stosunek 2:1 o godz:min, zapis 10:30{x} i a:b[c]{d=e}.",
    "Zobacz:book i :gap bez nawiasu.",
    '<img src=x onerror="alert(1)"> i <script>alert(1)</script>',
    "<!-- uwaga -->",
    "~~stare~~ ~5 cali~ [^1] www.example.org",
  ])("%s is no markup and stays as it was typed", (text) => {
    expect(bodyOf(text)).toEqual([paragraph(text)]);
  });

  test.each([
    ["![mapa](http://127.0.0.1/m.png) bitwy", "mapa bitwy"],
    [
      "[tu](https://example.org/mosty.md), [tam](javascript:alert(1)), [plik](mapa.pdf), [góra](#x)",
      "tu, tam, plik, góra",
    ],
    ["rzuć `k6`", "rzuć k6"],
    ["```\nrzuć  k6\n```", "rzuć k6"],
    ["jeden\ndwa  \ntrzy\\\ncztery", "jeden dwa trzy cztery"],
    ["\\::: to nie blok", "::: to nie blok"],
  ])("the unsupported markup %j leaves only its words", (markdown, text) => {
    expect(bodyOf(markdown)).toEqual([paragraph(text)]);
  });
});

test("a heading takes depth 2 or 3, unless it repeats the title on top and is dropped", () => {
  expect(bodyOf("# tytuł\n# Jeden\n##### Tytuł")).toEqual([
    { type: "heading", depth: 2, children: ["Jeden"] },
    { type: "heading", depth: 3, children: ["Tytuł"] },
  ]);
});

test("lists, quotations, notices and tables become their blocks", () => {
  expect(bodyOf("3. a\n   - b\n\n> c\n\n:::example\n**d**\n:::\n\n| x | y |\n|-|-|\n| 1 \\| 2 |")).toEqual([
    { type: "list", start: 3, items: [[paragraph("a"), { type: "list", items: [[paragraph("b")]] }]] },
    { type: "notice", kind: "quote", children: [paragraph("c")] },
    { type: "notice", kind: "example", children: [paragraph({ type: "strong", children: ["d"] })] },
    { type: "table", head: [["x"], ["y"]], rows: [[["1 | 2"], []]] },
  ]);
});

test.each(["[m](mosty.md)", "[m](./Mosty.MD#x)", "[m](../pl/mosty.md)", "[m](mosty)", "[m][1]\n\n[1]: mosty.md"])(
  "the link %j leads to its rule",
  (link) => {
    expect(bodyOf(link)).toEqual([paragraph({ type: "link", rule: "mosty", children: ["m"] })]);
  },
);

test("gaps, reconstructions, colours and references to the book become their marks", () => {
  expect(bodyOf(':gap[]:reconstructed[+2]{why="Z sumy."}:colour[zielona]{.green}:book[4.3]')).toEqual([
    paragraph(
      { type: "gap", name: expect.any(String), children: [] },
      { type: "reconstructed", name: expect.any(String), why: "Z sumy.", children: ["+2"] },
      { type: "colour", colour: "green", children: ["zielona"] },
      { type: "section", section: "4.3", rules: [] },
    ),
  ]);
});

test("a snippet of Markdown compiles by itself, with its problems at the line where it stands", () => {
  const reported = [];
  const targets = { rules: knownNames(["mosty"]), conflicts: knownNames([]), entriesOf: () => [] };
  const snippet = { targets, line: 7, report: (line, code) => reported.push([line, code]) };
  expect(markdownToInlines("1. [m](mosty.md)", snippet)).toEqual([
    "1. ",
    { type: "link", rule: "mosty", children: ["m"] },
  ]);
  expect(markdownToBlocks("a\n\n[m](most.md)", snippet)).toEqual([paragraph("a"), paragraph("m")]);
  expect(reported).toEqual([[9, "broken-link"]]);
});

const SIGNS = ["*", "**", "_", "`", ":", "::", ":::", "[", "]", "|", "<", ">", "#", "-", "~~", "\\", "!", "\n", "\n\n"];
const DIRECTIVES = [":gap[", ":x[", "2:1", "\n:::note\n", "\n:::\n", "\n- ", "\n| a | b |\n|-|-|\n", "\n> "];

test("every word survives any markup", () => {
  const pieces = fc.array(fc.constantFrom(...SIGNS, ...DIRECTIVES), { maxLength: 14 });
  fc.assert(
    fc.property(pieces, (markup) => {
      const text = markup.map((sign, place) => `${sign} słowo${place}x `).join("");
      const shown = plainText(compile({ "pl/a.md": rule(text) }).pl.rule("a").body);
      expect(shown.match(/słowo\d+x/g)).toEqual(text.match(/słowo\d+x/g));
    }),
    { seed: 1, numRuns: 250 },
  );
});

test("the compiler never throws, whatever the files hold", () => {
  const yaml = [
    "id: ",
    "title: ",
    "- ",
    "  ",
    "{",
    "}",
    "7.10",
    "&a ",
    "*a",
    "? ",
    "__proto__: ",
    "chapters:",
    "---\n",
  ];
  const piece = fc.constantFrom(...SIGNS, ...DIRECTIVES, ...yaml, "\n:::now\n", "\n:::before\n", "format: 1\n", "a");
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(text, text, (first, second) => {
      const { problems, en } = compile({
        "game.yaml": first,
        "glossary.yaml": first,
        "conflicts.yaml": second,
        "pl/a.md": rule(first, second),
        "en/a.md": rule(second),
      });
      expect(en.rules).toHaveLength(1);
      expect(problems.filter(({ line }) => !(line >= 1))).toEqual([]);
    }),
    { seed: 2, numRuns: 150 },
  );
});
