import { compact, unlessEmpty } from "#core/compiler/collections.ts";
import { uniqueEntries } from "#core/compiler/ids.ts";
import type { Names } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { pickList } from "#core/compiler/yaml/words.ts";
import { LANGUAGES } from "#core/model/language.ts";
import type { Battle, BattleStep } from "#core/model/tool.ts";
import { distinctiveWords } from "#core/tools/find-tools.ts";
import { compileDeclarations, compileExamples } from "./calculator.ts";
import { type CalculatorScope, checkName, declare } from "./conditions.ts";
import { compileEntries } from "./entries.ts";
import { compileModifier } from "./modifiers.ts";
import { inside, reportProblem, type ToolPlace } from "./place.ts";
import { citeRule } from "./quotes.ts";
import type { BattleSource, BattleStepSource } from "./schema.ts";
import { compileLoop, compileSteps } from "./stepper.ts";

/** A total that stays in sight needs words, which a hidden one may lack. */
function checkShownTotals(names: string[] | undefined, scope: CalculatorScope, hidden: Set<string>): void {
  for (const [index, name] of (names ?? []).entries()) {
    const here = { ...inside(scope, index), hasSides: false };
    if (checkName(name, ["total"], here) && hidden.has(name)) {
      reportProblem(here, "invalid-value", `The total ${quoted(name)} is never shown.`, 'Remove its "shown: never".');
    }
  }
}

function compileStep(source: BattleStepSource, scope: CalculatorScope, hidden: Set<string>, tools: Names): BattleStep {
  const { id, when, quote, spelled, replaces, totals } = source;
  checkShownTotals(totals, inside(scope, "totals"), hidden);
  const aliases = LANGUAGES.flatMap((language) => pickList(source.aliases, language));
  const see = source.see.flatMap((rule, index) => citeRule(rule, inside(scope, "see", index))?.index ?? []);
  return compact({
    id,
    title: scope.pick(source.title) ?? scope.edition.rules.get(source.rule)?.title ?? id,
    rule: 0,
    ...compileSteps(source, scope, tools)[0],
    words: distinctiveWords(aliases.join(" ")).join(" ") || undefined,
    replaces,
    see: unlessEmpty(see),
    when: compileModifier({ when, quote, spelled }, scope, {}).when,
    totals,
    entries: compileEntries(source.entries, scope, hidden),
    examples: compileExamples(source.examples, scope),
  });
}

/** An address leads to one place. `taken` has those of the game's tools, and gains those that the steps take over. */
export function checkReplacedTools(
  { steps }: BattleSource,
  taken: Set<string>,
  { lineOf, report }: Pick<ToolPlace, "lineOf" | "report">,
): void {
  for (const [index, { replaces = [] }] of steps.entries()) {
    for (const id of replaces) {
      const message = `The address of the tool ${quoted(id)} already leads elsewhere.`;
      if (taken.has(id)) report(lineOf("steps", index, "replaces"), "duplicate-id", message, "Keep one of the two.");
      taken.add(id);
    }
  }
}

export function compileBattle(
  source: BattleSource,
  place: ToolPlace,
  tools: Names,
): Omit<Battle, "id" | "title" | "words" | "rules"> {
  const { pick, cited } = place;
  const scope: CalculatorScope = { ...place, names: new Map(), hasSides: true, isBattle: true };
  const { hidden, ...declarations } = compileDeclarations(source, scope);
  const { id, times, until, tracks, rule, quote, spelled } = source.loop;
  const loop = compileLoop(source.loop, source.steps, place);

  // For each rule, the first step that cites it. What the battle itself cites belongs to its rounds.
  const citingSteps = cited.map(() => loop.first);
  const steps = uniqueEntries(source.steps, (index) => place.lineOf("steps", index), place.report).map((step) => {
    if (step.index === loop.first) declare(id, { type: "count" }, inside(scope, "loop", "id"));
    const compiled = compileStep(step, { ...inside(scope, "steps", step.index), rule: step.rule }, hidden, tools);
    while (citingSteps.length < cited.length) citingSteps.push(step.index);
    return compiled;
  });
  const ending = compileModifier({ when: until, rule, quote, spelled }, inside(scope, "loop"), {}).when;
  checkShownTotals(tracks, inside(scope, "loop", "tracks"), hidden);
  checkShownTotals([source.score], inside(scope, "score"), hidden);
  const roles = source.roles.map(({ flag, label }, index) => {
    checkName(flag, ["flag", "toggle"], inside(scope, "roles", index));
    return { flag, label: pick(label) };
  });
  const stepOf = (index: number): number | undefined =>
    [steps.findIndex((step) => step.rule === index), steps.findIndex(({ see }) => see?.includes(index))].find(
      (found) => found >= 0,
    );
  return {
    kind: "battle",
    sides: [pick(source.sides[0]), pick(source.sides[1])],
    roles: unlessEmpty(roles),
    ...declarations,
    score: source.score,
    steps,
    ruleSteps: citingSteps.map((citing, index) => stepOf(index) ?? citing),
    loop: compact({ ...loop, id, times, until: ending, tracks }),
  };
}
