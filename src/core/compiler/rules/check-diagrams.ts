import type { ShownDiagram } from "#core/compiler/markdown/scope.ts";
import { numbersOf } from "#core/compiler/numbers.ts";
import { quoted, type Report } from "#core/compiler/problem-log.ts";
import { isWording } from "#core/join/splice.ts";
import type { Language } from "#core/model/language.ts";
import { diagramsOf, plainText } from "#core/model/passages.ts";
import type { Block } from "#core/model/tree.ts";

const QUOTED_NUMBER = /[„“"«](\d+)[”"»]/g;

/**
 * Reports each number of a diagram that its rule does not give. `body` is the rule as its own document words it, so
 * errata that are joined to it later cannot make it fail.
 */
export function checkDiagrams(diagrams: ShownDiagram[], body: Block[], language: Language, report: Report): void {
  if (diagrams.length === 0) return;
  const inForce = new Set(diagramsOf(body));
  const figures = new Set(numbersOf(plainText(body.filter(isWording)), language));
  for (const { block, line, path, claims } of diagrams) {
    const subject = `diagram ${quoted(path)}`;
    if (!inForce.has(block)) {
      const fix = "Move it among the text in force, or remove it.";
      report(line, "misplaced-diagram", `The ${subject} stands in a wording that is not in force.`, fix);
      continue;
    }
    if (!block.alt) {
      const fix = "Say in the square brackets what it shows, with its figures.";
      report(line, "diagram-description", `The ${subject} has no description.`, fix);
    }
    const withoutNames = (text: string): string =>
      text.replace(QUOTED_NUMBER, (whole, name: string) => (claims.names.includes(name) ? " " : whole));
    const parts = {
      "A label": withoutNames(claims.labels.join("\n")),
      "A data-length": claims.lengths.join("\n"),
      "The description": withoutNames(block.alt),
      "The caption": withoutNames(block.caption ?? ""),
    };
    for (const [part, text] of Object.entries(parts)) {
      const absent = [...new Set(numbersOf(text, language))].filter((figure) => !figures.has(figure));
      if (absent.length === 0) continue;
      const message = `${part} of the ${subject} gives ${absent.join(", ")}, which the rule's wording in force does not.`;
      report(line, "diagram-figure", message, "Make the diagram say what the rule says.");
    }
  }
}
