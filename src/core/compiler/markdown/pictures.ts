import type { Image, ImageReference, PhrasingContent } from "mdast";
import { compact } from "#core/compiler/collections.ts";
import type { Picture } from "#core/model/picture.ts";
import type { Block, Inline } from "#core/model/tree.ts";
import { lineOf } from "./parse-markdown.ts";
import type { MarkdownScope } from "./scope.ts";

export type ImageNode = Image | ImageReference;

export function isImage(node: PhrasingContent | undefined): node is ImageNode {
  return node?.type === "image" || node?.type === "imageReference";
}

export function pictureAt(address: string, line: number, scope: MarkdownScope): Picture | undefined {
  return scope.targets.pictures.find(address, scope.path ?? "", (...problem) => scope.report(line, ...problem));
}

const oneLine = (text: string | null | undefined): string => (text ?? "").replace(/[ \t\n]+/g, " ").trim();

function readImage(node: ImageNode, scope: MarkdownScope): { picture?: Picture; alt: string; caption?: string } {
  const target = node.type === "image" ? node : scope.definitions.get(node.identifier);
  const picture = pictureAt(target?.url ?? "", lineOf(target ?? node), scope);
  return { picture, alt: oneLine(node.alt), caption: oneLine(target?.title) || undefined };
}

/** A picture alone in its paragraph. One that cannot be shown leaves its description. */
export function convertPicture(node: ImageNode, scope: MarkdownScope): Block[] {
  const { picture, alt, caption } = readImage(node, scope);
  if (picture) return [compact({ type: "picture", picture, alt, caption })];
  return alt ? [{ type: "paragraph", children: [alt] }] : [];
}

/** A picture among words. */
export function convertIcon(node: ImageNode, scope: MarkdownScope): Inline[] {
  const { picture, alt } = readImage(node, scope);
  return [picture ? { type: "icon", picture, alt } : alt];
}
