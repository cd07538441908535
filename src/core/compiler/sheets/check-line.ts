import { conflictLabel } from "#core/compiler/conflicts.ts";
import { numbersOf } from "#core/compiler/numbers.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import type { Language } from "#core/model/language.ts";
import { inlineNodes, inlineText, passagesOf } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Inline } from "#core/model/tree.ts";
import { rewriteInlines } from "#core/model/walk.ts";

export type Complain = (code: string, message: string, fix?: string) => void;

export interface LineToCheck {
  language: Language;
  text: Inline[];
}

const DOUBTS = ["reconstructed", "conflict", "unsure"] as const;

/** The passages that hold one of the quotations, each as one line; without quotations, all of the rules. */
export function citedPassages(rules: Rule[], quotations: string[], complain: Complain): Inline[][] {
  const passages = rules.flatMap(({ body }) =>
    passagesOf(body).map(({ cells }) => cells.flatMap((cell) => [...cell, " "])),
  );
  if (quotations.length === 0) return passages;
  const plain = (text: string): string => text.replace(/\s+/g, " ").toLowerCase();
  return quotations.flatMap((quotation) => {
    const found = passages.filter((passage) => plain(inlineText(passage)).includes(plain(quotation)));
    if (found.length === 0) {
      const fix = 'Check that the line is still true, and give "at" a few words of the passage that it shortens.';
      complain("sheet-passage", `The cited rule does not say ${quoted(quotation)}.`, fix);
    }
    return found;
  });
}

/** The figures that stand outside every mark of one kind. */
function figuresOutside(text: Inline[], mark: string | undefined, language: Language): string[] {
  const outside = rewriteInlines(text, (node) => [typeof node !== "string" && node.type === mark ? " " : node]);
  return numbersOf(inlineText(outside), language);
}

/** Every figure of the line must stand in what it cites, and keep the doubt that it has there. */
export function checkFigures(
  line: LineToCheck,
  rules: Rule[],
  passages: Inline[][],
  language: Language,
  complain: Complain,
): void {
  const sections = rules.flatMap((rule) => rule.sections);
  const unsupported = (mark?: string): string[] => {
    const known = new Set([...sections, ...passages.flatMap((passage) => figuresOutside(passage, mark, language))]);
    return [...new Set(figuresOutside(line.text, mark, line.language))].filter((figure) => !known.has(figure));
  };
  const source = rules.map(({ id }) => `${language}/${id}.md`).join(", ");
  const absent = unsupported();
  if (absent.length > 0) {
    complain(
      "sheet-figure",
      `The line gives ${absent.join(", ")}, which the cited text does not.`,
      `Compare it with ${source}.`,
    );
    return;
  }
  for (const mark of DOUBTS) {
    const bare = unsupported(mark);
    if (bare.length === 0) continue;
    complain(
      "sheet-mark",
      `The line gives ${bare.join(", ")} without the rule's :${mark} mark.`,
      `Mark it as ${source} does.`,
    );
  }
}

/** What must be the same in every language: each figure, as often as it stands, and each mark. */
function factsOf({ text, language }: LineToCheck): string {
  const marks = inlineNodes([{ type: "paragraph", children: text }]).flatMap((node) => {
    if (node.type === "conflict") return `:${conflictLabel(node)}`;
    if (node.type === "colour") return `:colour .${node.colour}`;
    if (node.type === "gap" || node.type === "reconstructed")
      return `:${node.type}${node.name ? ` #${node.name}` : ""}`;
    return node.type === "unsure" ? ":unsure" : [];
  });
  return [...numbersOf(inlineText(text), language), ...marks].sort().join(", ") || "none";
}

export function checkAgreement(original: LineToCheck, translation: LineToCheck, complain: Complain): void {
  const [expected, actual] = [factsOf(original), factsOf(translation)];
  if (expected === actual) return;
  const message = `The figures and marks differ: "${original.language}" has ${expected}, and "${translation.language}" has ${actual}.`;
  complain("sheet-translation", message, "Make the two lines say the same.");
}
