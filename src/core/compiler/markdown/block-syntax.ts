import type { Paragraph } from "mdast";
import { lineOf, sourceOf } from "./parse-markdown.ts";
import type { ContainerDirective, MarkdownScope } from "./scope.ts";

const SPACED_ADDRESS = /(?<!\\)\]\((?:\.\.?\/)*pictures\/[^\s()]* [^()"']*\.(?:svg|png|jpe?g|webp)[ )]/i;

/** Markdown never fails: it shows a mistyped block or table as a paragraph. These checks tell the writer. */
export function checkParagraph(node: Paragraph, scope: MarkdownScope): void {
  sourceOf(node, scope)
    .split("\n")
    .forEach((typed, place) => {
      const text = typed.replace(/^[\s>]+/, "").trimEnd();
      const line = lineOf(node) + place;
      if (/^:{3,}$/.test(text)) {
        const fix = "Remove it. A block that holds another opens and closes with more colons (::::).";
        scope.report(line, "stray-fence", 'This ":::" closes no block.', fix);
      } else if (/^(?::::|::conflict)/.test(text)) {
        const fix = 'Write :::name or :::name{name="value"} alone on its line, with no space after the colons.';
        scope.report(line, "malformed-block", "This line cannot be read as the start of a block.", fix);
      } else if (SPACED_ADDRESS.test(text)) {
        const fix = "Write the space as %20, or rename the file.";
        scope.report(line, "malformed-picture", "A picture's address cannot hold a space.", fix);
      } else if (place > 0 && /^[\s|:-]+$/.test(text) && text.includes("|") && text.includes("--")) {
        const fix = "Give the head and the line of dashes the same number of cells.";
        scope.report(line, "malformed-table", "These lines cannot be read as a table.", fix);
      }
    });
}

export function checkClosed(node: ContainerDirective, scope: MarkdownScope): boolean {
  const typed = sourceOf(node, scope).trimEnd();
  const lastLine = typed.slice(typed.lastIndexOf("\n") + 1).replace(/^[\s>]+/, "");
  const fence = fenceOf(node, scope);
  if (/^:+$/.test(lastLine) && lastLine.length >= fence.length) return true;

  const outer = scope.container;
  if (outer && fenceOf(outer, scope).length <= fence.length) {
    const message = `":::${outer.name}" is still open where ":::${node.name}" starts, on line ${lineOf(node) + scope.linesAbove}.`;
    const fix = 'Close it with a line of ":::" or, to put one block inside the other, give the outer one "::::".';
    scope.report(lineOf(outer), "unclosed-block", message, fix);
  } else {
    scope.report(
      lineOf(node),
      "unclosed-block",
      `":::${node.name}" is never closed.`,
      `End it with a line of "${fence}".`,
    );
  }
  return false;
}

function fenceOf(node: ContainerDirective, scope: MarkdownScope): string {
  return /:+/.exec(sourceOf(node, scope))?.[0] ?? ":::";
}
