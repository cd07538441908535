import { DOMParser, type Element, type Node, onErrorStopParsing } from "@xmldom/xmldom";
import { quoted } from "#core/compiler/problem-log.ts";
import type { SvgElement } from "#core/model/picture.ts";
import { damagedPicture, PictureFault } from "./picture-fault.ts";
import {
  CSS_FUNCTIONS,
  DIAGRAM_ATTRIBUTES,
  SVG_ATTRIBUTES,
  SVG_ELEMENTS,
  SVG_PROPERTIES,
  UNSEEN_ELEMENTS,
} from "./svg-vocabulary.ts";

// No byte of an SVG file reaches a browser. The file is parsed into a tree of known elements and attributes, and that
// tree is written out anew, so the browser cannot read the file differently than we did.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const XLINK_NAMESPACE = "http://www.w3.org/1999/xlink";
const HTML_NAMESPACE = "http://www.w3.org/1999/xhtml";

const MAX_SVG_DEPTH = 64;
/** Counted with every copy that `use` makes, since ten lines of copies of copies can make a billion. */
const MAX_SVG_ELEMENTS = 50_000;

const TAG_START = 0x3c;
const OWN_ELEMENT = /^#[^\s"'()\\]+$/;
const EMBEDDED_RASTER = /^data:image\/(?:png|jpe?g|webp);base64,[\w+/=\s]*$/;
const PIXELS_PER_UNIT: Record<string, number> = {
  "": 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
};

function unsafe(what: string): PictureFault {
  const fix = "Remove it, or save the picture as plain SVG or as PNG. A picture may hold only shapes and text.";
  return new PictureFault("unsafe-picture", `holds ${what}`, fix);
}

function tooComplex(): PictureFault {
  const message = `has more than ${MAX_SVG_ELEMENTS.toLocaleString("en")} elements, or nests them more than ${MAX_SVG_DEPTH} deep`;
  return new PictureFault("too-large", message, "Simplify it, or save it as PNG.");
}

/** CSS loads a file only through an at-rule or a function, and only a backslash can disguise the name of either. */
function checkCss(css: string): string {
  if (/[\\@]/.test(css)) throw unsafe("a style with an at-rule or an escape");
  for (const { 1: name = "", index, 0: call } of css.matchAll(/(?<![\w-])([\w-]+)\(/g)) {
    const lowerName = name.toLowerCase();
    const argument = css.slice(index + call.length, index + call.length + 40);
    if (lowerName === "url" ? !/^\s*["']?#/.test(argument) : !CSS_FUNCTIONS.has(lowerName)) {
      throw unsafe(`the style ${quoted(call + argument)}, which could load another file`);
    }
  }
  return css;
}

function attributesOf(element: Element, isDiagram: boolean): SvgElement["attributes"] {
  const attributes: SvgElement["attributes"] = {};
  for (const { localName, namespaceURI, value } of element.attributes) {
    const name = localName ?? "";
    if (!namespaceURI && /^on/i.test(name)) throw unsafe(`the event handler ${quoted(name)}`);
    if (name === "href" && (!namespaceURI || namespaceURI === XLINK_NAMESPACE)) {
      const isInside = (element.localName === "image" ? EMBEDDED_RASTER : OWN_ELEMENT).test(value.trim());
      if (!isInside) throw unsafe(`the outside address ${quoted(value)}`);
      attributes.href = value.trim();
    } else if (!namespaceURI && (SVG_ATTRIBUTES.has(name) || SVG_PROPERTIES.has(name))) {
      attributes[name] = name === "id" || name === "class" ? value : checkCss(value);
    } else if (!namespaceURI && isDiagram && DIAGRAM_ATTRIBUTES.has(name)) attributes[name] = value;
  }
  return attributes;
}

function convert(node: Node, depth: number, isDiagram: boolean): SvgElement["children"] {
  if (node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE) return [node.nodeValue ?? ""];
  if (node.nodeType !== node.ELEMENT_NODE) return [];
  if (depth > MAX_SVG_DEPTH) throw tooComplex();
  const element = node as Element;
  const name = element.localName ?? "";
  const namespace = element.namespaceURI ?? SVG_NAMESPACE;
  // Drawing programs keep their own notes in namespaces of their own.
  if (UNSEEN_ELEMENTS.has(name) || (namespace !== SVG_NAMESPACE && namespace !== HTML_NAMESPACE)) return [];
  const isKnown = SVG_ELEMENTS.has(name) || (isDiagram && name === "switch");
  if (namespace === HTML_NAMESPACE || !isKnown) throw unsafe(`the element ${quoted(name)}`);

  const attributes = attributesOf(element, isDiagram);
  // A comment may part a style's text, so the text is checked whole.
  if (name === "style") return [{ name, attributes: {}, children: [checkCss(element.textContent ?? "")] }];
  const holdsText = name === "text" || name === "tspan" || name === "textPath";
  const children = [...element.childNodes].flatMap((child) => convert(child, depth + 1, isDiagram));
  return [{ name, attributes, children: children.filter((child) => holdsText || typeof child !== "string") }];
}

export function svgElements(element: SvgElement): SvgElement[] {
  return [element, ...element.children.flatMap((child) => (typeof child === "string" ? [] : svgElements(child)))];
}

function checkCopies(root: SvgElement): void {
  // Of two elements with one id, a browser takes the first.
  const byAddress = new Map(
    svgElements(root)
      .reverse()
      .map((element) => [`#${element.attributes.id}`, element]),
  );
  let count = 0;
  const draw = (element: SvgElement | string | undefined, depth: number): void => {
    if (typeof element !== "object") return;
    count += 1;
    if (count > MAX_SVG_ELEMENTS || depth > MAX_SVG_DEPTH) throw tooComplex();
    if (element.name === "use") draw(byAddress.get(element.attributes.href ?? ""), depth + 1);
    for (const child of element.children) draw(child, depth + 1);
  };
  draw(root, 0);
}

function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : undefined;
  const opening = new TextDecoder().decode(bytes.subarray(0, 200));
  const declared = /^<\?xml[^>]*encoding=["'](?!utf-16)([\w-]+)/i.exec(opening)?.[1];
  return new TextDecoder(encoding ?? declared ?? "utf-8", { fatal: true }).decode(bytes).trim();
}

function parse(bytes: Uint8Array): Element {
  // Each element has at most two tags, so a heap of them is refused before it is parsed.
  if (bytes.filter((byte) => byte === TAG_START).length > 2 * MAX_SVG_ELEMENTS) throw tooComplex();
  let root: Element | null;
  try {
    const parser = new DOMParser({ onError: onErrorStopParsing, locator: false });
    root = parser.parseFromString(decode(bytes), "text/xml").documentElement;
  } catch {
    throw damagedPicture("is not well-formed XML");
  }
  if (root?.localName !== "svg" || (root.namespaceURI ?? SVG_NAMESPACE) !== SVG_NAMESPACE) {
    throw damagedPicture("is no SVG drawing");
  }
  return root;
}

function pixelsOf(length = ""): number | undefined {
  const [, number, unit = ""] = /^([\d.]+)([a-z]*)$/.exec(length.trim()) ?? [];
  return Number(number) * (PIXELS_PER_UNIT[unit] ?? Number.NaN) || undefined;
}

/** The drawing as a checked tree, whose root always has a `viewBox` and a size in pixels. */
export function readSvg(bytes: Uint8Array): { root: SvgElement; width: number; height: number; isDiagram: boolean } {
  const parsed = parse(bytes);
  const isDiagram = parsed.getAttribute("data-rozjemca") === "diagram";
  const [root] = convert(parsed, 0, isDiagram) as [SvgElement];
  checkCopies(root);
  const { attributes } = root;
  const [ownWidth, ownHeight] = [pixelsOf(attributes.width), pixelsOf(attributes.height)];
  const viewBox = attributes.viewBox ?? `0 0 ${ownWidth} ${ownHeight}`;
  const [, , boxWidth = 0, boxHeight = 0] = viewBox
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const exactWidth = ownWidth ?? (ownHeight ? (ownHeight * boxWidth) / boxHeight : boxWidth);
  const exactHeight = ownHeight ?? (exactWidth * boxHeight) / boxWidth;
  if (![boxWidth, boxHeight, exactWidth, exactHeight].every((size) => size > 0 && Number.isFinite(size))) {
    throw new PictureFault("damaged-picture", "has no size", 'Give its <svg> a "viewBox".');
  }
  const [width, height] = [Math.max(1, Math.round(exactWidth)), Math.max(1, Math.round(exactHeight))];
  return {
    root: { ...root, attributes: { ...attributes, viewBox, width: `${width}`, height: `${height}` } },
    width,
    height,
    isDiagram,
  };
}
