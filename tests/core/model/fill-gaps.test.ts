import { describe, expect, test } from "vitest";
import { fillGaps, isSettled, valueSources, valuesInForce } from "#core/model/fill-gaps.ts";
import { inlineText, plainText } from "#core/model/passages.ts";
import { gameValues } from "#core/records/game-values.ts";
import { entryOf } from "#core/sheets/entries.ts";
import { legendOf, valueSourcesOf } from "#core/sheets/marks.ts";
import { calculate } from "#core/tools/calculate.ts";
import { fillTool, toolValues } from "#core/tools/fill-tool.ts";
import { compileClean, rule } from "../compiler/sample-game.ts";
import { BOOK, gameOf, packOf, withErrata } from "../join/shelves.ts";

const WHY = 'why="Z sumy."';
const { pl, en } = compileClean({
  "pl/brod.md": rule(
    [
      ":::gap\nBrak kosztów.\n:::",
      `| Oddział | Koszt | Zapas |\n|---|---|---|\n| Jazda | :gap[]{#jazda} | :reconstructed[4]{#zapas ${WHY}} |\n| Wozy | :gap[]{#wozy} | 1 |`,
    ].join("\n\n"),
  ),
  "pl/kosc.md": rule("Rzuć kością :gap[kolor]{#kosc .colour}."),
  "en/kosc.md": rule("Roll a :gap[colour]{#kosc .colour} die."),
  "pl/most.md": rule(
    "| Most | Nośność |\n|---|---|\n| Drewniany | 2 |\n\n:::reconstructed{#uklad}\nUkład jest nasz.\n:::",
  ),
  "sheets/a.yaml":
    'title: Ściąga\npages: 1\nsections:\n  - id: a\n    title: A\n    parts:\n      - rule: kosc\n        pl: "Kość :gap[]{#kosc .colour}"',
  "tools/koszt.yaml": `kind: calculator
title: Koszt
rule: brod
totals: [{ id: koszt, label: Koszt }, { id: zapas, label: Zapas }]
entries:
  - { count: jazda, quote: Jazda | | 4, add: { koszt: gap, zapas: 4 } }
  - { say: gap, quote: Jazda | | 4, label: Brak kosztu. }
`,
});

const value = (gap, text, more = {}) => ({ gap, text, ...more });
const bodyOf = (text, id, ...values) => fillGaps(text, values).rules.find((each) => each.id === id).body;

test("a colour fills its gap in the words of each language", () => {
  const green = value("kosc", "", { colour: "green" });
  expect(plainText(bodyOf(pl, "kosc", green))).toBe("Rzuć kością zielony.");
  expect(plainText(bodyOf(en, "kosc", green))).toBe("Roll a green die.");
});

test("typed marks and tags stay text", () => {
  const typed = "**2** <b>:gap[x]</b> [a](most.md)";
  expect(bodyOf(pl, "kosc", value("kosc", typed))[0].children[1].children).toEqual([typed]);
});

test("a confirmed reconstruction keeps its words", () => {
  expect(plainText(bodyOf(pl, "brod", value("zapas", "")))).toContain("Jazda |  | 4");
  expect(valueSources(bodyOf(pl, "brod", value("zapas", "")))).toEqual([undefined]);
});

test("a corrected reconstruction loses its words", () => {
  expect(plainText(bodyOf(pl, "brod", value("zapas", "5")))).toContain("Jazda |  | 5");
});

test("a confirmation cannot fill a gap", () => {
  expect(valueSources(bodyOf(pl, "kosc", value("kosc", "")))).toEqual([]);
});

test("a notice counts its filled gaps, and is settled with the last", () => {
  const [partly] = bodyOf(pl, "brod", value("jazda", "2"));
  expect([partly.filled, partly.covers.length, isSettled(partly)]).toEqual([1, 2, false]);
  expect(isSettled(bodyOf(pl, "brod", value("jazda", "2"), value("wozy", "3"))[0])).toBe(true);
});

test("a value shows in the entry of errata that brought its gap into a rule", async () => {
  const source = await withErrata(await gameOf(BOOK), "# Errata\n\n## 2.1 Mur\n\nZastąp całą zasadę: Mur daje LUKA.\n");
  const files = source.files.map((file) => ({ ...file, text: file.text.replace("LUKA", ":gap[]{#premia}") }));
  const [, folder, id] = /^(documents\/[^/]+\/)pl\/(.+)\.md$/.exec(
    files.find(({ text }) => text.includes(":gap")).path,
  );
  files.push({
    path: `${folder}decisions.yaml`,
    text: `format: 1\ndecisions:\n  - { entry: ${id}, rule: mur, action: replace }\n`,
  });
  const { rules } = fillGaps(packOf({ ...source, files }), [value("premia", "+3")]);
  expect(plainText(rules.find((each) => each.id === "mur").body)).toContain("Mur daje +3.");
  expect(plainText(rules.find((each) => each.id === id).entry.text)).toContain("Mur daje +3.");
});

test("a rule without a value stays the same object", () => {
  const filled = fillGaps(pl, [value("kosc", "k6")]);
  expect(filled.rules.filter((each) => !pl.rules.includes(each)).map(({ id }) => id)).toEqual(["kosc"]);
});

describe("events", () => {
  test("an event's value stands over the player's own, and the first event's over the second's", () => {
    const events = [
      { name: "Finał", values: [value("jazda", "3")] },
      { name: "Liga", values: [value("jazda", "4"), value("wozy", "5")] },
    ];
    expect(valuesInForce([value("jazda", "2"), value("kosc", "k6")], events)).toEqual([
      value("jazda", "3", { event: "Finał" }),
      value("kosc", "k6"),
      value("wozy", "5", { event: "Liga" }),
    ]);
  });

  test("the player's own value returns when the event is switched off", () => {
    const values = [{ id: "brody#jazda", game: "brody", ...value("jazda", "2") }];
    const event = { id: "e", format: 1, game: "brody", name: "Liga", values: [value("jazda", "3")] };
    const inForce = (on) => gameValues("brody", pl, { values, events: [{ ...event, on }] });
    expect(inForce(true)).toEqual([value("jazda", "3", { event: "Liga" })]);
    expect(inForce(false)).toEqual([value("jazda", "2")]);
  });
});

describe("sheets", () => {
  test("a sheet's own line takes the value, and its legend names the source and no empty box", () => {
    const filled = fillGaps(pl, [value("kosc", "k6", { event: "Liga" })]);
    const entry = entryOf({ kind: "section", sheet: "a", section: "a" }, filled);
    expect(inlineText(entry.parts[0].text)).toBe("Kość k6");
    expect([legendOf([entry]), valueSourcesOf([entry])]).toEqual([[], ["Liga"]]);
  });

  test("a table loses its star when its arrangement is confirmed, and prints a correction beside it", () => {
    const entryWith = (text) =>
      entryOf({ kind: "table", rule: "most", table: 1 }, fillGaps(pl, [value("uklad", text)]));
    expect([legendOf([entryWith("")]), valueSourcesOf([entryWith("")])]).toEqual([[], [undefined]]);
    expect(legendOf([entryWith("Kolumny odwrotnie")])).toEqual(["reconstructed"]);
    expect(plainText(entryWith("Kolumny odwrotnie").parts[0].blocks)).toContain("Kolumny odwrotnie");
  });
});

describe("calculators", () => {
  const run = (...values) => {
    const { rules, tools } = fillGaps(pl, values);
    const tool = fillTool(tools[0], rules);
    const [outcome] = calculate(tool, [["jazda", 2]]).outcomes;
    return {
      totals: outcome.totals.flatMap((total) => total.values),
      warns: outcome.messages.some(({ message }) => !message.answered),
      uses: toolValues(tool, outcome, rules).map(({ use }) => use),
    };
  };

  test("without a value the result is unknown, and says why", () => {
    expect(run()).toEqual({ totals: [Number.NaN, 8], warns: true, uses: [] });
  });

  test.each([
    ["3", 6],
    ["+1,5", 3],
    ["−1", -2],
  ])("the value %s goes into the sum", (typed, sum) => {
    expect(run(value("jazda", typed))).toEqual({ totals: [sum, 8], warns: false, uses: ["counted"] });
  });

  test("a value that is more than a number is shown, and not counted", () => {
    expect(run(value("jazda", "3 lub 4"))).toMatchObject({ totals: [Number.NaN, 8], uses: ["noNumber"] });
  });

  test.each(["1,000", "1.500"])("%s may be thousands or a fraction, so it is not counted", (typed) => {
    expect(run(value("jazda", typed))).toMatchObject({ totals: [Number.NaN, 8], uses: ["noNumber"] });
  });

  test("a corrected figure is counted", () => {
    expect(run(value("zapas", "5"))).toMatchObject({ totals: [Number.NaN, 10], uses: ["counted"] });
  });

  test("a correction that is no figure is warned of", () => {
    expect(run(value("zapas", "k6"))).toMatchObject({ totals: [Number.NaN, 8], uses: ["unfollowed"] });
  });
});
