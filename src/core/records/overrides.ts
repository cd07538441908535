// A diagram and the errata's list of changed figures are made from the documents alone. This finds what may overrule them.

import { filledIn } from "#core/model/fill-gaps.ts";
import { inlineNodes } from "#core/model/passages.ts";
import type { Rulebook } from "#core/model/rulebook.ts";
import type { FilledGap } from "#core/model/tree.ts";
import type { Ruling, Rulings } from "./rulings.ts";

/** In characters. A diagram is never cut on paper, so it cannot carry words of any length. */
const LONGEST_QUOTATION = 400;

export interface Overrides {
  rulings: Ruling[];
  corrections: FilledGap[];
}

/** A value that only fills a gap contradicts nothing, unless we had offered a guess there. */
function isCorrection({ mark, isConfirmed }: FilledGap): boolean {
  const marks = inlineNodes([{ type: "paragraph", children: [mark] }]);
  return !isConfirmed && marks.some(({ type }) => type === "reconstructed");
}

/** What stands over a rule and the entries beside it, if anything does. `book` must have its values filled in. */
export function overridesOf(rule: string, book: Rulebook, inForce: Rulings): Overrides | undefined {
  const ids = [rule, ...(book.rules.get(rule)?.beside ?? [])];
  const rulings = inForce.on(ids);
  const corrected = filledIn(book.named(ids).flatMap(({ body }) => body)).filter(isCorrection);
  const corrections = [...new Map(corrected.map((value) => [value.mark.name, value])).values()];
  return rulings.length + corrections.length > 0 ? { rulings, corrections } : undefined;
}

/** Whether the rulings are short enough to be repeated. Longer ones are pointed to, since a part of one could mislead. */
export function areQuotable(rulings: Ruling[]): boolean {
  return rulings.reduce((length, { text }) => length + text.length, 0) <= LONGEST_QUOTATION;
}
