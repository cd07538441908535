import fc from "fast-check";
import { expect, test } from "vitest";
import { importDocument } from "#core/importer/import-document.ts";
import { inlineNodes, plainText } from "#core/model/passages.ts";
import { compiled, importFixture, importText } from "./importing.ts";

const RUNS = { seed: 7, numRuns: 100 };

// Each % becomes a word that is found nowhere else, and each ^ such a word with a capital.
const SHAPES = [
  ...["", "", "", "\f", "12", "- 3 -", "—", "----", "4.5", "oraz", "9.2", "Spis treści", "^ ..... 4"],
  ...["^", "^ %", "^ %:", "^ % %.", "^ % % % % % % % %", "% % % % % % % % %.", "% % (patrz 4.5).", "^ % %?"],
  ...[
    "7.7 ^ %",
    "12.11a ^ % % %.",
    "[2.3] ^",
    "IV.2 ^ %",
    "3. ^ %",
    "1. ^ %.",
    "b. ^",
    "2.5 % %",
    "Rozdział 2. ^",
    "^ % %. (4.2)",
  ],
  ...[
    "• % %",
    "- % %,",
    "a) % %",
    "P: ^ %?",
    "O: ^ %.",
    "^\t%\t%",
    "4.2\t^ % % % %.",
    "^ 3 4",
    "^    %    %",
    "| ^ | % |",
  ],
  `^ ${"% ".repeat(30)}%. 5.1 ^ % ^ % %. • % P: ^ %? O: ^ %.`,
];
const MARKDOWN_SHAPES = [
  "# ^ %",
  "## 2.1 ^",
  "### ^",
  "**^ %** %",
  "> ^ %",
  "  - % *%*",
  "|---|---|",
  "```",
  "<b>%</b>",
  "[%](%)",
];

function withWords(shapes) {
  const words = [];
  const text = shapes.join("\n").replace(/[%^]/g, (sign) => {
    const word = `wą${[...String(words.length)].map((digit) => "abcdefghij"[digit]).join("")}ż`;
    words.push(word);
    return sign === "^" ? `W${word.slice(1)}` : word;
  });
  return { text, words };
}

test.each([
  ["text", SHAPES],
  ["Markdown", [...SHAPES.filter((shape) => !shape.includes("|")), ...MARKDOWN_SHAPES]],
])("no word of any %s is lost", (_, shapes) =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...shapes), { maxLength: 40, size: "max" }), async (lines) => {
      const { text, words } = withWords([...lines, "^ % %."]);
      const draft = await importText(text);
      const { game, rules } = compiled(draft);
      const shown = [
        game.title,
        ...game.chapters.map(({ title }) => title),
        ...rules.flatMap(({ title, body }) => [title, plainText(body)]),
      ];
      const columnHeads = draft.summary.leftOut.filter((line) => line.includes(" · "));
      const found = new Set(
        [...shown, ...columnHeads]
          .join(" ")
          .toLowerCase()
          .match(/\p{L}+/gu),
      );
      expect(words.filter((word) => !found.has(word))).toEqual([]);
    }),
    RUNS,
  ),
);

const SYNTAX = [
  ..."\n\n\t  :*_[](){}<>|\\#-+&!`~\"'=.\uFFFD\u00AD\u0301\uD83D",
  ":::",
  ":::note",
  "::conflict",
  ":gap[",
  ":section[",
  "---",
  "**",
  "~~",
  "4.5",
  "patrz 4.5",
  "1.",
  "Ab",
  "cd",
  "constructor",
  "&amp;",
  "www.a.pl",
  "a@b.pl",
  "# ",
  "\n\n",
];
const junk = fc.array(fc.constantFrom(...SYNTAX), { maxLength: 60, size: "max" }).map((parts) => parts.join(""));

test("any text gives a game that compiles, also once its chunks are renamed, merged and dropped", () =>
  fc.assert(
    fc.asyncProperty(junk, junk, fc.constantFrom("a.txt", "a.md"), async (text, title, name) => {
      const draft = await importDocument({ name, text: `1.1 Wozy stoją.\n\n${text}\n\n2.1 Mosty płoną.` });
      compiled(draft);
      const merged = {
        ...draft.chunks.at(-1),
        id: title,
        title,
        body: draft.chunks.flatMap(({ body }) => body),
      };
      compiled({ ...draft, title, chunks: [merged, merged] });
    }),
    RUNS,
  ));

test("markup in an imported text stays text", async () => {
  const lines = [
    'Tu <img src=x onerror="flag()"> stoi.',
    "Tu [klik](javascript:flag()) i ![x](http://127.0.0.1/x.png).",
    ":::removed.",
    "Tu :gap[x], 2:1, **a** &amp; `b` [c](d.md).",
  ];
  const [{ body }] = compiled(await importText(`1.1 ${lines.join("\n\n")}`)).rules;
  expect(plainText(body)).toBe(lines.join("\n"));
  expect(inlineNodes(body)).toEqual([]);
});

test("titles that are reserved words get other ids", async () => {
  const draft = await importText(
    ["Errata", "Print", "Constructor", "Con"]
      .map((title, index) => `1.${index + 1} ${title}\nWozy stoją tutaj.`)
      .join("\n\n"),
  );
  expect(compiled(draft).rules.map(({ id }) => id)).toEqual(["errata-2", "print-2", "constructor", "con-2"]);
});

test("what is too big for one file or table is parted, and none of it is lost", async () => {
  const draft = await importFixture("errata.pdf");
  const body = Array(150).fill(draft.chunks[1].body).flat();
  const { rules } = compiled({ ...draft, chunks: [{ ...draft.chunks[1], body }] });
  expect(rules.flatMap(({ changes }) => changes)).toHaveLength(300);
  const row = Array(70).fill("Las").join("\t");
  expect(plainText(compiled(await importText(`${row}\n${row}`)).rules[0].body).match(/Las/g)).toHaveLength(140);
});
