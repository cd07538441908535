import type { List as ListNode, RootContent } from "mdast";
import { compact } from "#core/compiler/collections.ts";
import { isDate } from "#core/compiler/dates.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import type { Block, GapMark, Inline, List, NoticeBlock } from "#core/model/tree.ts";
import { checkClosed, checkParagraph } from "./block-syntax.ts";
import { checkGapName } from "./gap-names.ts";
import { convertLine, merged, trimmed } from "./inlines.ts";
import { lineOf, sourceOf } from "./parse-markdown.ts";
import { convertPicture, isImage } from "./pictures.ts";
import {
  attributesOf,
  type ContainerDirective,
  conflictOf,
  type Directive,
  ERRATA_BLOCKS,
  type ErrataBlock,
  type MarkdownScope,
} from "./scope.ts";
import { convertTable } from "./tables.ts";

const NOTICES = ["gap", "reconstructed", "note", "example"] as const;

/** The text in force. Errata blocks go to `scope.errata`. */
export function convertBlocks(nodes: RootContent[], scope: MarkdownScope): Block[] {
  return nodes.flatMap((node) => convertBlock(node, scope));
}

function convertBlock(node: RootContent, scope: MarkdownScope): Block[] {
  switch (node.type) {
    case "paragraph": {
      checkParagraph(node, scope);
      const [first, second] = node.children;
      return isImage(first) && !second ? convertPicture(first, scope) : paragraph(convertLine(node.children, scope));
    }
    case "heading": {
      const children = convertLine(node.children, scope);
      return children.length > 0 ? [{ type: "heading", depth: node.depth <= 2 ? 2 : 3, children }] : [];
    }
    case "list": {
      const items = node.children.map((item) => convertBlocks(item.children, scope));
      return [compact({ type: "list", ...numberingOf(node, scope), items })];
    }
    case "table":
      return convertTable(node, scope);
    case "blockquote":
      return [{ type: "notice", kind: "quote", children: convertBlocks(node.children, scope) }];
    case "code":
    case "yaml":
      return node.value.split("\n").flatMap(literalParagraph);
    case "containerDirective":
      return convertContainer(node, scope);
    case "leafDirective": {
      if (node.name !== "conflict") {
        reportUnknownBlock(node, scope);
        return literalParagraph(sourceOf(node, scope));
      }
      const conflict = conflictOf(node, attributesOf(node, ["id"], scope).id, scope);
      const label = paragraph(convertLine(node.children, scope));
      return conflict ? [...label, { type: "conflict", conflict }] : label;
    }
    default:
      return [];
  }
}

/** Markdown counts on from the first item whatever the others say, but in a rule a number may be a die's result. */
function numberingOf(node: ListNode, scope: MarkdownScope): Pick<List, "start" | "numbers"> {
  if (!node.ordered) return {};
  const start = node.start ?? 1;
  const numbers = node.children.map((item) => Number.parseInt(sourceOf(item, scope), 10));
  // Writing 1 before every item is the usual way to leave the counting to Markdown.
  const countsOn =
    numbers.every((number, place) => number === start + place) || numbers.every((number) => number === 1);
  return countsOn ? { start } : { start, numbers };
}

function paragraph(children: Inline[]): Block[] {
  return children.length > 0 ? [{ type: "paragraph", children }] : [];
}

function literalParagraph(text: string): Block[] {
  return paragraph(trimmed(merged([text])));
}

function convertContainer(node: ContainerDirective, scope: MarkdownScope): Block[] {
  const closed = checkClosed(node, scope);
  const errataKind = ERRATA_BLOCKS.find((name) => name === node.name);
  if (errataKind) return convertErrataBlock(node, errataKind, closed, scope);

  const children = convertBlocks(node.children, { ...scope, container: node });
  const kind = NOTICES.find((name) => name === node.name);
  if (!kind) {
    reportUnknownBlock(node, scope);
    return children;
  }
  if (kind === "reconstructed" && children.length === 0) {
    scope.report(
      lineOf(node),
      "missing-reason",
      "A reconstructed passage needs its reason.",
      "Write it inside the block.",
    );
  }
  if (kind === "gap" || kind === "reconstructed")
    return [compact({ type: "notice", kind, ...fillingOf(node, kind, scope), children })];
  attributesOf(node, [], scope);
  return [{ type: "notice", kind, children }];
}

function fillingOf(
  node: ContainerDirective,
  type: GapMark["type"],
  scope: MarkdownScope,
): Pick<NoticeBlock, "name" | "unfillable"> {
  const { id, class: written } = attributesOf(node, ["id", "class"], scope);
  if (written === undefined) return { name: checkGapName(node, id, { type, kind: "remark" }, scope) };
  if (written !== "unfillable" || id !== undefined)
    scope.report(lineOf(node), "invalid-value", `":::${type}" takes either {#name} or {.unfillable}.`);
  return { unfillable: true };
}

function convertErrataBlock(
  node: ContainerDirective,
  kind: ErrataBlock["kind"],
  closed: boolean,
  scope: MarkdownScope,
): Block[] {
  const line = lineOf(node);
  const attributes = attributesOf(node, kind === "history" ? [] : ["edition", "date", "figure"], scope);
  if (attributes.date && !isDate(attributes.date)) {
    scope.report(line, "invalid-value", `${quoted(attributes.date)} is not a date.`, 'Write it as "2024-05-01".');
    attributes.date = undefined;
  }
  if (!scope.errata || (scope.inErrata && closed)) {
    const fix = "It belongs in a rule, outside the other errata blocks.";
    scope.report(line, "misplaced-block", `":::${kind}" cannot stand here.`, fix);
  }
  const block: ErrataBlock = { kind, line, text: [], ...attributes };
  scope.errata?.push(block);
  block.text = convertBlocks(node.children, { ...scope, container: node, inErrata: true });
  return kind === "now" || kind === "added" ? block.text : [];
}

function reportUnknownBlock(node: Directive, scope: MarkdownScope): void {
  const typed = `${node.type === "leafDirective" ? "::" : ":::"}${node.name}`;
  const blocks = knownNames([...[...NOTICES, ...ERRATA_BLOCKS].map((name) => `:::${name}`), "::conflict"]);
  scope.report(lineOf(node), "unknown-block", `There is no block ${quoted(typed)}.`, blocks.fixFor(typed));
}
