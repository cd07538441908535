import type { LinkTargets } from "#core/compiler/link-targets.ts";
import type { Report } from "#core/compiler/problem-log.ts";
import type { Block, Inline } from "#core/model/tree.ts";
import { convertBlocks } from "./blocks.ts";
import { parseMarkdown } from "./parse-markdown.ts";

/** Where a piece of Markdown stands that is no rule's text, such as a string in a YAML file. */
export interface MarkdownOrigin {
  targets: LinkTargets;
  report: Report;
  /** The file's line on which the text starts. */
  line: number;
  level?: string;
}

export function markdownToBlocks(text: string, { targets, report, line, level }: MarkdownOrigin): Block[] {
  const markdown = parseMarkdown(text, report, line);
  return markdown ? convertBlocks(markdown.root.children, { ...markdown, targets, level }) : [];
}

/** One line of text. What would open a list or heading at its start, such as "1. " or "- ", stays text. */
export function markdownToInlines(text: string, snippet: MarkdownOrigin): Inline[] {
  // Behind a leading space that is written as a reference, nothing is at the start of the line.
  const [block] = markdownToBlocks(`&#32; ${text.replaceAll("\n", " ")}`, snippet);
  return block?.type === "paragraph" ? block.children : [];
}
