import type { PhrasingContent } from "mdast";
import type { Inline } from "#core/model/tree.ts";
import { convertLink } from "./links.ts";
import { convertMark } from "./marks.ts";
import { lineOf, sourceOf } from "./parse-markdown.ts";
import { convertIcon } from "./pictures.ts";
import type { MarkdownScope } from "./scope.ts";

/** The text of a paragraph, heading or cell. */
export function convertLine(nodes: PhrasingContent[], scope: MarkdownScope): Inline[] {
  return trimmed(convertInlines(nodes, scope));
}

export function trimmed(inlines: Inline[]): Inline[] {
  return inlines
    .map((inline, place) => {
      if (typeof inline !== "string") return inline;
      const text = place === 0 ? inline.trimStart() : inline;
      return place === inlines.length - 1 ? text.trimEnd() : text;
    })
    .filter((inline) => inline !== "");
}

/** Joins adjacent strings, and makes one space of any line break or run of spaces. */
export function merged(inlines: Inline[]): Inline[] {
  const result: Inline[] = [];
  for (const inline of inlines) {
    const last = result.at(-1);
    if (typeof inline === "string" && typeof last === "string") result[result.length - 1] = last + inline;
    else if (inline !== "") result.push(inline);
  }
  return result.map((inline) => (typeof inline === "string" ? inline.replace(/[ \t\n]+/g, " ") : inline));
}

function convertInlines(nodes: PhrasingContent[], scope: MarkdownScope): Inline[] {
  return merged(nodes.flatMap((node) => convertInline(node, scope)));
}

function convertInline(node: PhrasingContent, scope: MarkdownScope): Inline[] {
  switch (node.type) {
    case "text":
    case "inlineCode":
      return [node.value];
    case "break":
      return [" "];
    case "strong":
    case "emphasis":
      return [{ type: node.type, children: convertInlines(node.children, scope) }];
    case "image":
    case "imageReference":
      return convertIcon(node, scope);
    case "link":
      return convertLink(node.url, convertInlines(node.children, scope), lineOf(node), scope);
    case "linkReference": {
      const definition = scope.definitions.get(node.identifier);
      return convertLink(
        definition?.url ?? "",
        convertInlines(node.children, scope),
        lineOf(definition ?? node),
        scope,
      );
    }
    case "textDirective":
      return convertMark(node, convertInlines(node.children, scope), scope);
    default:
      return [sourceOf(node, scope)];
  }
}
