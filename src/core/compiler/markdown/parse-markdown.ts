import type { Definition, Nodes, Root } from "mdast";
import remarkDirective from "remark-directive";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { MAX_DEPTH } from "#core/compiler/limits.ts";
import type { Report } from "#core/compiler/problem-log.ts";
import { isWithinLimits, reportTooDeep } from "./check-limits.ts";

/** A parsed text, whose nesting is within the limit. */
export interface Markdown {
  root: Root;
  source: string;
  /** How many lines of the file stand above `source`. */
  linesAbove: number;
  /** Takes lines of `source`, and reports them as lines of the file. */
  report: Report;
  /** The targets of reference-style links. */
  definitions: Map<string, Definition>;
}

/** What the tree has no node for is never recognised, so it stays the text that was typed. */
const LITERAL_SYNTAX = [
  "codeIndented",
  "emailAutolink",
  "gfmFootnoteCall",
  "gfmFootnoteDefinition",
  "gfmPotentialFootnoteCall",
  "htmlFlow",
  "htmlText",
  "protocolAutolink",
  "strikethrough",
  "tasklistCheck",
  "wwwAutolink",
];

const parser = unified()
  .data("micromarkExtensions", [{ disable: { null: LITERAL_SYNTAX } }])
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkGfm)
  .use(remarkDirective)
  .freeze();

/** `firstLine` is the file's line on which the text starts. Gives undefined for a text that it refuses. */
export function parseMarkdown(text: string, reportInFile: Report, firstLine = 1): Markdown | undefined {
  const source = text.trimStart();
  const linesAbove = firstLine + text.slice(0, text.length - source.length).split("\n").length - 2;
  const report: Report = (line, ...problem) => reportInFile(line + linesAbove, ...problem);

  if (!isWithinLimits(source, report)) return undefined;
  const root = parser.parse(source);
  const definitions = new Map<string, Definition>();
  const findTooDeep = (node: Nodes, depth: number): Nodes | undefined => {
    if (depth > MAX_DEPTH) return node;
    if (node.type === "definition" && !definitions.has(node.identifier)) definitions.set(node.identifier, node);
    for (const child of "children" in node ? node.children : []) {
      const found = findTooDeep(child, node.type === "list" ? depth : depth + 1);
      if (found) return found;
    }
    return undefined;
  };
  const tooDeep = findTooDeep(root, 0);
  if (!tooDeep) return { root, source, linesAbove, report, definitions };
  reportTooDeep(lineOf(tooDeep), report);
  return undefined;
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

export function sourceOf(node: Nodes, { source }: Markdown): string {
  return source.slice(node.position?.start.offset ?? 0, node.position?.end.offset ?? 0);
}
