import { compact } from "#core/compiler/collections.ts";
import { checkReadingId } from "#core/compiler/link-targets.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { inlineText } from "#core/model/passages.ts";
import { COLOURS, type Inline } from "#core/model/tree.ts";
import { checkGapName, gapKindOf } from "./gap-names.ts";
import { lineOf, sourceOf } from "./parse-markdown.ts";
import { pictureAt } from "./pictures.ts";
import { attributesOf, conflictOf, type MarkdownScope, type TextDirective } from "./scope.ts";

const MARKS = ["section", "book", "gap", "reconstructed", "conflict", "colour", "unsure"];

export function convertMark(node: TextDirective, children: Inline[], scope: MarkdownScope): Inline[] {
  const line = lineOf(node);
  const typed = sourceOf(node, scope);
  const next = scope.source[node.position?.end.offset ?? 0];
  if (!MARKS.includes(node.name)) return restoreText(node, children, scope);
  if (typed === `:${node.name}`) {
    if (next === "[") scope.report(line, "unclosed-mark", `"${typed}[" is never closed.`, "End its text with ].");
    return [typed];
  }
  if (next === "{") {
    const fix = 'Write {name="value"} with straight quotes, and no straight quote inside the value.';
    scope.report(line, "malformed-attributes", `The braces after ":${node.name}" cannot be read.`, fix);
    return children;
  }
  if (children.length === 0 && node.name !== "gap") {
    scope.report(line, "empty-mark", `":${node.name}" has no text.`, "Put the text that it marks between [ and ].");
    return [];
  }
  switch (node.name) {
    case "gap":
    case "reconstructed": {
      const { why, id, class: written } = attributesOf(node, ["why", "id", "class"], scope);
      if (node.name === "reconstructed" && !why) {
        scope.report(
          line,
          "missing-reason",
          "A reconstructed value needs its reason.",
          'Add {why="…"} right after the ].',
        );
      }
      const use = { type: node.name, kind: gapKindOf(node, written, scope) };
      return [compact({ ...use, name: checkGapName(node, id, use, scope), why, children })];
    }
    case "conflict": {
      const { id, reading } = attributesOf(node, ["id", "reading"], scope);
      const conflict = conflictOf(node, id, scope);
      if (!conflict) return children;
      const readings = reading?.split(" ");
      for (const name of readings ?? []) {
        checkReadingId(name, conflict, scope.targets, (...problem) => scope.report(line, ...problem));
      }
      return [compact({ type: "conflict" as const, conflict, readings, children })];
    }
    case "unsure": {
      const { picture } = attributesOf(node, ["picture"], scope);
      return [
        compact({ type: "unsure" as const, picture: picture ? pictureAt(picture, line, scope) : undefined, children }),
      ];
    }
    case "colour": {
      const name = attributesOf(node, ["class"], scope).class;
      const colour = COLOURS.find((known) => known === name);
      if (colour) return [{ type: "colour", colour, children }];
      const message = name ? `There is no colour ${quoted(name)}.` : "The colour is not named, as in {.green}.";
      scope.report(line, "unknown-colour", message, knownNames(COLOURS).fixFor(name ?? ""));
      return children;
    }
    default: {
      attributesOf(node, [], scope);
      const section = inlineText(children).trim();
      const entries = node.name === "section" ? scope.targets.entriesOf(section, scope.level, scope.document) : [];
      const rules = entries.filter((id) => id !== scope.rule);
      const inBook = scope.targets.inRulebook(section, scope.level, scope.document);
      if (scope.citesBook && node.name === "section" && inBook.length > 0)
        return [{ type: "section", section, rules: inBook }];
      const isToBook = inBook.length > 0 && (rules.length === 0 || rules.some((id) => inBook.includes(id)));
      return [isToBook ? { type: "section", section, rules: inBook, book: true } : { type: "section", section, rules }];
    }
  }
}

/** The parser takes the end of "2:1" or "godz:min" for a mark. */
function restoreText(node: TextDirective, children: Inline[], scope: MarkdownScope): Inline[] {
  const typed = sourceOf(node, scope);
  const opening = `:${node.name}[`;
  if (!typed.startsWith(opening)) return [typed];
  const meant = knownNames(MARKS).nearest(node.name);
  if (meant)
    scope.report(
      lineOf(node),
      "unknown-mark",
      `There is no mark ${quoted(`:${node.name}`)}.`,
      `Did you mean ":${meant}"?`,
    );
  const labelEnd = node.children.at(-1)?.position?.end.offset;
  return labelEnd === undefined
    ? [typed]
    : [opening, ...children, scope.source.slice(labelEnd, node.position?.end.offset)];
}
