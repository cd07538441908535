import { compact } from "#core/compiler/collections.ts";
import type { Names } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Loop, Step, Stepper } from "#core/model/tool.ts";
import { cite } from "./figures.ts";
import { inside, reportProblem, type ToolPlace } from "./place.ts";
import { citeRule, findQuote } from "./quotes.ts";
import type { StepperSource, StepSource } from "./schema.ts";

/** The place among a rule's blocks of the one that holds a quote. */
function blockOf(rule: Rule, quote: string | undefined, place: ToolPlace): number | undefined {
  const passage = quote === undefined ? undefined : findQuote(rule, quote, place);
  return passage && Number(passage.anchor.split("-")[1]);
}

function checkSameBlocks(rule: Rule, place: ToolPlace): void {
  const shapeOf = ({ body }: Rule): string => String(body.map(({ type }) => type));
  if (shapeOf(place.edition.rules.get(rule.id) ?? rule) === shapeOf(rule)) return;
  const message = `${place.edition.language}/${rule.id}.md cannot be cut into the same steps as its original.`;
  reportProblem(
    place,
    "translation-passage",
    message,
    "Give it the original's headings, paragraphs, lists and tables.",
  );
}

export function compileSteps(
  { rule: id, from, until, split, tool }: StepSource,
  place: ToolPlace,
  tools: Names,
): Step[] {
  if (tool !== undefined && !tools.has(tool)) {
    reportProblem(inside(place, "tool"), "unknown-tool", `There is no tool ${quoted(tool)}.`, tools.fixFor(tool));
  }
  const cited = citeRule(id, place);
  if (!cited) return [];
  const { rule, index } = cited;
  if (!from && !until && !split) return [compact({ rule: index, tool })];

  checkSameBlocks(rule, place);
  const start = blockOf(rule, from, inside(place, "from")) ?? 0;
  const end = blockOf(rule, until, inside(place, "until")) ?? rule.body.length;
  const headings = rule.body.flatMap((block, at) => (block.type === "heading" && block.depth === 2 ? at : []));
  const starts = (split ? headings : [start]).filter((at) => at >= start && at < end);
  if (starts.length === 0) {
    const fix = split ? 'Start each step of the rule with a "##" heading.' : 'Let "from" stand above "until".';
    reportProblem(place, "empty-step", `This takes nothing from the rule ${quoted(id)}.`, fix);
  }
  const lead = (split && headings[0]) || undefined;
  return starts.map((at, part) => compact<Step>({ rule: index, blocks: [at, starts[part + 1] ?? end], lead, tool }));
}

/** The loop runs from the first step that is marked to the last, or over all of them if none is. */
export function compileLoop(
  { label, times, rule, quote, spelled }: NonNullable<StepperSource["loop"]>,
  steps: { looped?: boolean }[],
  place: ToolPlace,
): Loop {
  if (times !== undefined) cite({ rule, quote, spelled }, { amounts: [times], others: [] }, inside(place, "loop"));
  const first = steps.findIndex(({ looped }) => looped);
  const last = first < 0 ? steps.length - 1 : steps.findLastIndex(({ looped }) => looped);
  return compact({ label: place.pick(label), first: Math.max(0, first), last, times });
}

export function compileStepper(
  source: StepperSource,
  place: ToolPlace,
  tools: Names,
): Pick<Stepper, "kind" | "steps" | "loop"> {
  const parts = source.steps.flatMap((entry, index) =>
    compileSteps(entry, inside(place, "steps", index), tools).map((step) => ({ step, looped: entry.looped })),
  );
  const steps = parts.map(({ step }) => step);
  return { kind: "stepper", steps, loop: source.loop && compileLoop(source.loop, parts, place) };
}
