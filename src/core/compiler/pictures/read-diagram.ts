import { quoted } from "#core/compiler/problem-log.ts";
import type { Language } from "#core/model/language.ts";
import type { SvgElement } from "#core/model/picture.ts";
import { PictureFault } from "./picture-fault.ts";
import { svgElements } from "./read-svg.ts";
import { DIAGRAM_ATTRIBUTES } from "./svg-vocabulary.ts";

/** All that a diagram states in one language, which each rule that shows it must bear out. */
export interface DiagramClaims {
  labels: string[];
  /** The distances that its shapes declare, in the game's own unit. */
  lengths: string[];
  /** Numbers that only name a thing in it, such as a brigade. */
  names: string[];
}

/** Coordinates are rounded, so a shape may miss its declared length by this many units. */
const TOLERANCE = 0.5;

function faulty(message: string, fix: string): PictureFault {
  return new PictureFault("diagram-fault", message, fix);
}

function isFor(language: Language, { attributes: { systemLanguage } }: SvgElement): boolean {
  return systemLanguage?.split(",").some((tag) => tag.trim().toLowerCase().split("-")[0] === language) ?? true;
}

/** A browser would choose by the device's language and not by the page's, so the choice is made here. */
function inLanguage(element: SvgElement, language: Language): SvgElement {
  const all = element.children.filter((child) => typeof child !== "string");
  const isWorded = all.some(({ attributes }) => attributes.systemLanguage !== undefined);
  if (isWorded && !all.some((child) => isFor(language, child))) {
    const fix = `Add its words with systemLanguage="${language}".`;
    throw faulty(`has no words in "${language}" for the label ${quoted(textOf(all[0] ?? "").trim())}`, fix);
  }
  const kept = element.children.flatMap((child): SvgElement["children"] => {
    if (typeof child === "string") return [child];
    return isFor(language, child) ? [inLanguage(child, language)] : [];
  });
  return element.name === "switch"
    ? { ...element, name: "g", children: kept.slice(0, 1) }
    : { ...element, children: kept };
}

/** A `tspan` with a place of its own starts a new line. */
function textOf(node: SvgElement | string): string {
  if (typeof node === "string") return node;
  const isPlaced = ["x", "y", "dx", "dy"].some((name) => name in node.attributes);
  return (isPlaced ? " " : "") + node.children.map(textOf).join("");
}

function drawnLength({ name, attributes }: SvgElement): number {
  const value = (attribute: string): number => Number(attributes[attribute] ?? 0);
  if (name === "line") return Math.hypot(value("x2") - value("x1"), value("y2") - value("y1"));
  if (name === "circle") return value("r");
  if (name === "rect") return value("rx") || value("width");
  throw faulty(`has data-length on a ${quoted(name)}`, "Put it on a line, a circle or a rect.");
}

function checkScale(shape: SvgElement, scale: number): void {
  const length = shape.attributes["data-length"] ?? "";
  const [drawn, expected] = [drawnLength(shape), Number(length) * scale];
  if (!(expected > 0)) {
    const fix = "Give <svg> its units for a length of 1 as data-scale, and each data-length a plain number.";
    throw faulty(`has no scale for the length ${quoted(length)}`, fix);
  }
  if (Math.abs(drawn - expected) <= TOLERANCE) return;
  const rounded = (units: number): number => Number(units.toFixed(1));
  const fix = `At its data-scale of ${scale}, make it ${rounded(expected)} units.`;
  throw faulty(`is out of scale: a ${shape.name} for the length ${length} measures ${rounded(drawn)} units`, fix);
}

function withoutDeclarations({ name, attributes, children }: SvgElement): SvgElement {
  return {
    name,
    attributes: Object.fromEntries(Object.entries(attributes).filter(([key]) => !DIAGRAM_ATTRIBUTES.has(key))),
    children: children.map((child) => (typeof child === "string" ? child : withoutDeclarations(child))),
  };
}

/** The diagram as a plain drawing in one language. Throws where it is out of its own scale. */
export function readDiagram(whole: SvgElement, language: Language): { root: SvgElement; claims: DiagramClaims } {
  const root = inLanguage(whole, language);
  const elements = svgElements(root);
  const measured = elements.filter(({ attributes }) => "data-length" in attributes);
  for (const shape of measured) checkScale(shape, Number(root.attributes["data-scale"]));

  const claims: DiagramClaims = {
    labels: [],
    lengths: measured.map(({ attributes }) => `${Number(attributes["data-length"])}`),
    names: [],
  };
  for (const label of elements.filter(({ name }) => name === "text")) {
    const text = textOf(label).trim();
    // A number with a sign or a unit is a figure, whatever its label declares.
    const isName = label.attributes["data-label"] === "name" && /^\d+$/.test(text);
    (isName ? claims.names : claims.labels).push(text);
  }
  return { root: withoutDeclarations(root), claims };
}
