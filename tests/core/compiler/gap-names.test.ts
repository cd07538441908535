import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gapLabel, gapsOf } from "#core/model/gaps.ts";
import { codesOf, compileClean, rule } from "./sample-game.ts";

const NOTICE = ":::gap\nBrak liczb.\n:::\n\n";
const table = (...rows) => ["| Oddział | Las | Bród |", "|---|---|---|", ...rows].join("\n");
const gapsIn = (body) => [...gapsOf(compileClean({ "pl/ruch.md": rule(body) }).pl).values()];
const namesIn = (body) => gapsIn(body).map(({ name }) => name);
const labelsIn = (body) => gapsIn(body).map(gapLabel);
const sheet = (line) =>
  `title: Ściąga\npages: 1\nsections:\n  - id: a\n    title: A\n    parts:\n      - rule: ruch\n${line}`;

describe("written names", () => {
  test("a name that stands in two rules is one gap, asked where the most gaps are", () => {
    const { pl } = compileClean({
      "pl/a.md": rule("Jazda przechodzi bród za :gap[koszt]{#jazda-brod}."),
      "pl/b.md": rule(table("| Jazda | :gap[]{#jazda-las} | :gap[]{#jazda-brod} |")),
    });
    expect([...gapsOf(pl).values()].map((gap) => [gap.name, gap.rules, gapLabel(gap)])).toEqual([
      ["jazda-las", ["b"], "Jazda · Las"],
      ["jazda-brod", ["a", "b"], "Jazda · Bród"],
    ]);
  });

  test.each([
    ["a colour and plain text", ":gap[]{#kosc}"],
    ["a gap and a reconstruction", ':reconstructed[biała]{#kosc .colour why="Z kolejności."}'],
  ])("one name for %s is refused", (_, other) => {
    const files = { "pl/a.md": rule(":gap[]{#kosc .colour}"), "pl/b.md": rule(other) };
    expect(codesOf(files)).toEqual(["pl/b.md:4 gap-kind"]);
  });

  test.each([
    [":gap[]{#Kość}", "malformed-id"],
    [":gap[]{#kosc .color}", "invalid-value"],
    [":::gap{#mapa .unfillable}\nBrak mapy.\n:::", "invalid-value"],
  ])("%j is refused as %s", (body, code) => {
    expect(codesOf({ "pl/a.md": rule(body) })).toEqual([`pl/a.md:4 ${code}`]);
  });

  test.each([
    ["leaves out a name", "| Horse | :gap[]{#las} | :gap[] |"],
    ["has two names in each other's cells", "| Horse | :gap[]{#brod} | :gap[]{#las} |"],
  ])("a translation that %s is refused", (_, row) => {
    const files = { "pl/a.md": rule(table("| Jazda | :gap[]{#las} | :gap[]{#brod} |")), "en/a.md": rule(table(row)) };
    expect(codesOf(files)).toEqual(["en/a.md:4 translation-gaps"]);
  });

  test("a sheet cannot name a gap that no rule has", () => {
    const files = { "pl/ruch.md": rule(":gap[]{#las}"), "sheets/a.yaml": sheet('        pl: "Las :gap[]{#lsa}"') };
    expect(codesOf(files)).toEqual(["sheets/a.yaml:8 unknown-gap"]);
  });
});

describe("what counts as a gap", () => {
  test("empty cells are gaps in a rule with a notice, and nowhere else", () => {
    expect(labelsIn(NOTICE + table("| Jazda | 2 | |"))).toEqual(["Jazda · Bród"]);
    expect(labelsIn(table("| Jazda | 2 | |"))).toEqual([]);
  });

  test("beside a named gap an empty cell means none", () => {
    expect(namesIn(NOTICE + table("| Jazda | :gap[]{#las} | |"))).toEqual(["las"]);
  });

  test("a notice with no other gap takes a value itself, unless it is unfillable", () => {
    expect(labelsIn(NOTICE)).toEqual(["Brak liczb."]);
    expect(labelsIn(":::gap{.unfillable}\nBrak mapy.\n:::")).toEqual([]);
  });

  test("our guess inside a gap is not asked about again", () => {
    expect(namesIn(':gap[zapewne :reconstructed[2]{why="Z sumy."}]{#koszt}')).toEqual(["koszt"]);
  });

  test("a gap that stands only on a sheet is listed", () => {
    const { pl } = compileClean({ "pl/ruch.md": rule("Ruch."), "sheets/a.yaml": sheet('        pl: "Las: :gap[]"') });
    expect([...gapsOf(pl).values()].map(gapLabel)).toEqual(["Las: ___"]);
  });
});

describe("derived names", () => {
  test("a gap keeps its name when other rows come, go and move", () => {
    const [name] = namesIn(NOTICE + table("| Jazda | 2 | |", "| Wozy | 1 | 1 |"));
    expect(namesIn(NOTICE + table("| Piechota | | 3 |", "| Jazda | 2 | |"))).toEqual([expect.any(String), name]);
  });

  test.each([
    ["its row is another", table("| Jazda | 2 | :gap[] |"), table("| Wozy | 2 | :gap[] |")],
    ["it is in another column", table("| Jazda | :gap[] | |"), table("| Jazda | | :gap[] |")],
    [
      "its table is another",
      `Latem:\n\n${table("| Jazda | 2 | :gap[] |")}`,
      `Zimą:\n\n${table("| Jazda | 2 | :gap[] |")}`,
    ],
    ["it is elsewhere in its sentence", "Od :gap[] do końca.", "Od do :gap[] końca."],
    ["one of two alike has gone", "Las :gap[], bród :gap[].", "Las 2, bród :gap[]."],
    ["a gap without words follows other words", "Las:\n\n:gap[]", "Bród:\n\n:gap[]"],
    ["our reconstruction is another", 'Las :reconstructed[2]{why="Z sumy."}.', 'Las :reconstructed[3]{why="Z sumy."}.'],
  ])("a gap has a new name when %s", (_, before, after) => {
    expect(namesIn(after)).toHaveLength(1);
    expect(namesIn(before)).not.toContain(namesIn(after)[0]);
  });

  test("in any two editions of a table, one name means one row and column", () => {
    const cell = fc.constantFrom("", "1", "2");
    const rows = fc.array(fc.tuple(fc.constantFrom("Jazda", "Wozy", "Działa"), cell, cell), {
      minLength: 1,
      maxLength: 4,
    });
    const placesOf = (edition) => {
      const gaps = gapsIn(NOTICE + table(...edition.map((cells) => `| ${cells.join(" | ")} |`)));
      const empty = edition.flat().filter((each) => each === "").length;
      expect(gaps).toHaveLength(empty || 1);
      return gaps.map((gap) => [gap.name, gapLabel(gap)]);
    };
    fc.assert(
      fc.property(rows, rows, (before, after) => {
        const known = new Map(placesOf(before));
        for (const [name, label] of placesOf(after)) expect(known.get(name) ?? label).toBe(label);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test.each([
    ["shares the name of a rule's only gap", "Las :gap[].", "A wood :gap[].", 1],
    ["never guesses between two gaps", "Las :gap[], bród :gap[].", "A ford :gap[], a wood :gap[].", 0],
  ])("a translation %s", (_, original, translation, shared) => {
    const { pl, en } = compileClean({ "pl/a.md": rule(original), "en/a.md": rule(translation) });
    expect([...gapsOf(en).keys()].filter((name) => gapsOf(pl).has(name))).toHaveLength(shared);
  });
});
