import { utf8ToBytes } from "@noble/hashes/utils";
import type { SvgElement } from "#core/model/picture.ts";
import { svgElements } from "./read-svg.ts";
import { SVG_PROPERTIES } from "./svg-vocabulary.ts";

/** A longer drawing stays a file, so that a pack and its pages stay small. */
const MAX_DRAWING_LENGTH = 50_000;

/** Opened as a file, a drawing has no page to take its colours and type from, so it takes those of light paper. */
const OWN_PAPER =
  "--paper:#fffcf5;--sunken:#eee7d8;--ink:#211c16;--muted:#625849;--line:#dcd2bf;--accent:#7d3f12;--danger:#a1231b;--success:#1f6134";

function escaped(text: string): string {
  // XML has no way to write most control characters.
  return text.replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu, "").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function markupOf(node: SvgElement | string): string {
  if (typeof node === "string") return escaped(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${node.name}${attributes.join("")}>${node.children.map(markupOf).join("")}</${node.name}>`;
}

function usesPageColours(root: SvgElement): boolean {
  return svgElements(root).some(({ attributes }) =>
    Object.values(attributes).some((value) => /currentcolor|var\(--/i.test(value)),
  );
}

export function svgFile(root: SvgElement): Uint8Array {
  const attributes: SvgElement["attributes"] = { xmlns: "http://www.w3.org/2000/svg", ...root.attributes };
  if (usesPageColours(root)) {
    attributes.style = `${OWN_PAPER};${attributes.style ?? ""}`;
    attributes["font-family"] ??= "sans-serif";
  }
  return utf8ToBytes(markupOf({ ...root, attributes }));
}

/** Inside a page, a class or a free style could reach beyond the drawing, so only its own properties are kept. */
function withoutStyles({
  name,
  attributes: { style = "", class: _, ...attributes },
  children,
}: SvgElement): SvgElement {
  for (const declaration of style.split(";")) {
    const [, property = "", value = ""] = /^\s*([\w-]+)\s*:(.*)$/s.exec(declaration) ?? [];
    if (SVG_PROPERTIES.has(property)) attributes[property] = value.trim();
  }
  return {
    name,
    attributes,
    children: children.map((child) => (typeof child === "string" ? child : withoutStyles(child))),
  };
}

/** The drawing as a page draws it in its own ink. Undefined for a picture with colours of its own, which stays a file. */
export function drawingOf(root: SvgElement): SvgElement | undefined {
  const hasStyleSheet = svgElements(root).some(({ name }) => name === "style");
  if (hasStyleSheet || !usesPageColours(root) || markupOf(root).length > MAX_DRAWING_LENGTH) return undefined;
  const { attributes, children } = withoutStyles(root);
  // The page sizes and clips the outer element, so the file's own settings go to a group inside it.
  const inherited = Object.fromEntries(Object.entries(attributes).filter(([name]) => SVG_PROPERTIES.has(name)));
  return {
    name: "svg",
    attributes: { viewBox: attributes.viewBox ?? "" },
    children: [{ name: "g", attributes: inherited, children }],
  };
}
