// Makes a calculation follow the values that players have read in their books, and says where it cannot.

import { filledIn, withoutValues } from "#core/model/fill-gaps.ts";
import { inlineText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { CalculatingTool, Effect, Modifier, Statement, Tool, ToolEntry } from "#core/model/tool.ts";
import type { FilledGap } from "#core/model/tree.ts";
import { passagesByAnchor } from "./wording.ts";
import type { Working } from "./work-out.ts";

/** Only a bare number counts. No sum can follow "3 or more", and "1,500" may be thousands or a fraction. */
function figureOf(text: string): number | undefined {
  const plain = text.replace(/^[\p{Pd}−]/u, "-").replace(",", ".");
  return /^[+-]?\d{1,6}(\.\d{1,2})?$/.test(plain) ? Number(plain) : undefined;
}

function valuesIn(rules: Rule[]): Map<string, FilledGap> {
  return new Map(rules.flatMap(({ body }) => filledIn(body)).map((value) => [value.mark.name ?? "", value]));
}

function citedRule(tool: Tool, { cite }: Statement, rules: Rule[]): Rule | undefined {
  return cite && rules.find(({ id }) => id === tool.rules[cite[0]]);
}

function isCorrection({ mark, isConfirmed }: FilledGap): boolean {
  return mark.type === "reconstructed" && !isConfirmed;
}

/** A correction replaces an amount only where that figure can be nothing else in the quoted passage. */
function correctedFigures(rule: Rule | undefined, anchor = ""): Map<number, FilledGap> {
  const words = (rule && passagesByAnchor(rule).get(anchor)?.cells) ?? [];
  const corrections = filledIn([{ type: "paragraph", children: words.flat() }]).filter(isCorrection);
  const asWritten = words.map((cell) => inlineText(withoutValues(cell))).join(" ");
  const figures = asWritten.match(/\d+(?:[.,]\d+)?/g)?.map(figureOf) ?? [];
  return new Map(
    corrections.flatMap((value): [number, FilledGap][] => {
      const was = value.isRemark ? undefined : figureOf(inlineText(value.mark.children));
      return was !== undefined && figures.filter((figure) => figure === Math.abs(was)).length === 1
        ? [[was, value]]
        : [];
    }),
  );
}

/** `rules` are the game's, with their values in place. */
export function fillTool(tool: Tool, rules: Rule[]): Tool {
  const values = valuesIn(rules);
  if (values.size === 0) return tool;

  function fillModifier<Entry extends Modifier>(entry: Entry): Entry {
    if (!entry.effects) return entry;
    const gaps = [...(entry.gaps ?? [])];
    const corrected = correctedFigures(citedRule(tool, entry, rules), entry.cite?.[1]);
    const counted: string[] = [];
    const effects = entry.effects.map(([operation, total, amount]): Effect => {
      if (typeof amount === "string") return [operation, total, amount];
      const value = amount === null ? values.get(gaps.shift() ?? "") : corrected.get(amount);
      const figure = value && figureOf(inlineText(value.children));
      if (!value || figure === undefined) return [operation, total, amount];
      counted.push(value.mark.name ?? "");
      // Whoever writes -1 for what is subtracted means one less, and not one more.
      return [operation, total, operation === "subtract" ? Math.abs(figure) : figure];
    });
    return { ...entry, effects, counted };
  }

  function fillEntry(entry: ToolEntry): ToolEntry {
    if (entry.type === "group") return { ...entry, entries: entry.entries.map(fillEntry) };
    if (entry.type === "choice") return { ...entry, options: entry.options.map(fillModifier) };
    if (entry.type === "message") return { ...entry, answered: entry.gaps?.every((gap) => values.has(gap)) };
    return fillModifier(entry);
  }

  if (tool.kind === "calculator") return { ...tool, entries: tool.entries.map(fillEntry) };
  if (tool.kind !== "battle") return tool;
  return { ...tool, steps: tool.steps.map((step) => ({ ...step, entries: step.entries.map(fillEntry) })) };
}

export interface ToolValue {
  value: FilledGap;
  /** It went into the result; it is needed there, but is no number; the result rests on what it corrects; or none of these. */
  use: "counted" | "noNumber" | "unfollowed" | "shown";
}

/** The values that bear on a result, each with what the calculation made of it. */
export function toolValues(tool: CalculatingTool, { lines, messages }: Working, rules: Rule[]): ToolValue[] {
  const values = valuesIn(rules);
  const summed: Modifier[] = lines.map(({ statement }) => statement);
  const statements = [...summed, ...messages.map(({ message }) => message)];
  const counted = new Set(summed.flatMap((line) => line.counted ?? []));
  const needed = new Set(summed.flatMap(({ gaps = [] }) => gaps));
  const cited = new Set(statements.flatMap((statement) => citedRule(tool, statement, rules) ?? []));
  const corrections = [...valuesIn([...cited])].filter(([, value]) => isCorrection(value)).map(([name]) => name);
  const names = new Set([...counted, ...statements.flatMap(({ gaps = [] }) => gaps), ...corrections]);
  return [...names].flatMap((name): ToolValue[] => {
    const value = values.get(name);
    if (!value) return [];
    if (counted.has(name)) return [{ value, use: "counted" }];
    if (needed.has(name)) return [{ value, use: "noNumber" }];
    return [{ value, use: isCorrection(value) ? "unfollowed" : "shown" }];
  });
}
