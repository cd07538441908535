import type { Image, ImageReference, PhrasingContent } from "mdast";
import { compact } from "#core/compiler/collections.ts";
import type { NamedPicture } from "#core/compiler/pictures/game-pictures.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import type { Picture } from "#core/model/picture.ts";
import type { Block, Inline, PictureBlock } from "#core/model/tree.ts";
import { lineOf } from "./parse-markdown.ts";
import type { MarkdownScope } from "./scope.ts";

export type ImageNode = Image | ImageReference;

export function isImage(node: PhrasingContent | undefined): node is ImageNode {
  return node?.type === "image" || node?.type === "imageReference";
}

function findPicture(address: string, line: number, scope: MarkdownScope): NamedPicture | undefined {
  return scope.targets.pictures.find(address, scope, (...problem) => scope.report(line, ...problem));
}

/** Anywhere but on its own in a rule, a diagram would escape its check. */
function unlessDiagram(found: NamedPicture | undefined, line: number, scope: MarkdownScope): Picture | undefined {
  if (!found?.claims) return found?.picture;
  const message = `The diagram ${quoted(found.path)} cannot stand here.`;
  scope.report(line, "misplaced-diagram", message, "Give it a paragraph of its own in a rule.");
  return undefined;
}

export function pictureAt(address: string, line: number, scope: MarkdownScope): Picture | undefined {
  return unlessDiagram(findPicture(address, line, scope), line, scope);
}

const oneLine = (text: string | null | undefined): string => (text ?? "").replace(/[ \t\n]+/g, " ").trim();

function readImage(node: ImageNode, scope: MarkdownScope): { found?: NamedPicture; alt: string; caption?: string } {
  const target = node.type === "image" ? node : scope.definitions.get(node.identifier);
  const found = findPicture(target?.url ?? "", lineOf(target ?? node), scope);
  return { found, alt: oneLine(node.alt), caption: oneLine(target?.title) || undefined };
}

/** A picture alone in its paragraph. One that cannot be shown leaves its description. */
export function convertPicture(node: ImageNode, scope: MarkdownScope): Block[] {
  const { found, alt, caption } = readImage(node, scope);
  if (found?.claims && scope.diagrams) {
    const block: PictureBlock = compact({ type: "picture", picture: found.picture, alt, caption, diagram: true });
    scope.diagrams.push({ block, line: lineOf(node), path: found.path, claims: found.claims });
    return [block];
  }
  const picture = unlessDiagram(found, lineOf(node), scope);
  if (picture) return [compact({ type: "picture", picture, alt, caption })];
  return alt ? [{ type: "paragraph", children: [alt] }] : [];
}

/** A picture among words. */
export function convertIcon(node: ImageNode, scope: MarkdownScope): Inline[] {
  const { found, alt } = readImage(node, scope);
  const picture = unlessDiagram(found, lineOf(node), scope);
  return [picture ? { type: "icon", picture, alt } : alt];
}
