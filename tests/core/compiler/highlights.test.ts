import { expect, test } from "vitest";
import { compileClean, GAME_YAML, problemsOf, rule } from "./sample-game.ts";

const LEVELS = "levels: [{ id: maly, title: Mały }, { id: duzy, title: Duży }]\n";
const CHAPTERS = "chapters: [{ id: ruch, title: { pl: Ruch, en: Movement } }]\n";

/** The first highlight stands on line 8. */
function game(...highlights: string[]) {
  return {
    "game.yaml": `${GAME_YAML}${LEVELS}${CHAPTERS}highlights:\n${highlights.map((entry) => `  - ${entry}\n`).join("")}`,
    "pl/brod.md": rule("Bród spowalnia.", "chapter: ruch"),
    "en/brod.md": "---\ntitle: Ford\n---\nA ford slows.",
    "pl/maly-most.md": rule("Wąski.", "chapter: ruch", "level: maly", "twin: duzy-most"),
    "pl/duzy-most.md": rule("Szeroki.", "chapter: ruch", "level: duzy"),
    "sheets/karta.yaml":
      "title: Karta\npages: 1\nsections:\n  - { id: a, title: A, parts: [{ rule: brod, at: spowalnia, pl: Wolniej., en: Slower. }] }\n",
  };
}

test("a highlight without a title takes its target's in each language", () => {
  const { pl, en } = compileClean(
    game("chapter: ruch", "rule: brod", "{ sheet: karta, level: duzy, title: { pl: Ściąga, en: Sheet } }"),
  );
  expect(pl.highlights.map(({ title }) => title)).toEqual(["Ruch", "Tytuł", "Ściąga"]);
  expect(en.highlights).toEqual([
    { kind: "chapter", id: "ruch", title: "Movement" },
    { kind: "rule", id: "brod", title: "Ford" },
    { kind: "sheet", id: "karta", title: "Sheet", level: "duzy" },
  ]);
});

test("a highlighted rule stands for its twins, unless the highlight names one level", () => {
  const levelsOf = (entry) =>
    compileClean(game(entry))
      .pl.highlights.map(({ id, level }) => `${id} ${level}`)
      .sort();
  expect(levelsOf("rule: maly-most")).toEqual(["duzy-most duzy", "maly-most maly"]);
  expect(levelsOf("{ rule: maly-most, level: maly }")).toEqual(["maly-most maly"]);
});

test("a game that names no highlights has none in its pack", () => {
  expect(compileClean({ "pl/a.md": rule("A.") }).pl).not.toHaveProperty("highlights");
});

test.each([
  ["rule: brud", 'unknown-rule: There is no rule "brud". Did you mean "brod"?'],
  ["chapter: walka", 'unknown-chapter: There is no chapter "walka". Use one of: ruch.'],
  ["sheet: karty", 'unknown-sheet: There is no sheet "karty". Did you mean "karta"?'],
  ["tool: armia", 'unknown-tool: There is no tool "armia".'],
  ["{ rule: brod, level: wielki }", 'unknown-level: There is no level "wielki". Use one of: maly, duzy.'],
  ["page: glossary", "highlight-target: The game has no glossary."],
  ["title: Sam tytuł", "highlight-target: This highlight names nothing."],
  ["{ rule: brod, chapter: ruch }", "highlight-target: This highlight names more than one thing."],
  ["chapter: ruch", "duplicate-highlight: Line 8 leads there already."],
])("the highlight %j is reported on its line", (entry, problem) => {
  expect(problemsOf(game("chapter: ruch", entry))).toEqual([expect.stringContaining(`game.yaml:9 ${problem}`)]);
});

test("a highlight is not blamed for the faults of the tool that it names", () => {
  const problems = problemsOf({ ...game("tool: armia"), "tools/armia.yaml": "kind: [" });
  expect(problems).toEqual([expect.stringContaining("tools/armia.yaml")]);
});

test("a highlight cannot move a rule to another level", () => {
  const files = { ...game("{ rule: prom, level: duzy }"), "pl/prom.md": rule("Prom.", "chapter: ruch", "level: maly") };
  expect(problemsOf(files)).toEqual([expect.stringContaining("game.yaml:8 highlight-level")]);
});

test("the limit of ten highlights holds for each level by itself", () => {
  const withRules = (levels: string[]) => ({
    ...game(...levels.map((_, place) => `rule: z${place}`)),
    ...Object.fromEntries(
      levels.map((level, place) => [`pl/z${place}.md`, rule("Z.", "chapter: ruch", `level: ${level}`)]),
    ),
  });
  const tenEach = [...Array(10).fill("maly"), ...Array(10).fill("duzy")];
  expect(problemsOf(withRules(tenEach))).toEqual([]);
  expect(problemsOf(withRules([...tenEach, "duzy"]))).toEqual([
    expect.stringContaining("game.yaml:28 too-many-highlights"),
  ]);
});
