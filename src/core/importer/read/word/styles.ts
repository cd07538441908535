import { child, childrenNamed, isOn, settingOf, type XmlElement } from "./xml.ts";

/** Word itself stores the English names. Other programs store the ones that they show. */
const HEADING_NAME = /^(?:heading|nagłówek|überschrift|titre|título|titolo|nadpis|заголовок) ?([1-9])$/i;
const TITLE_NAME = /^(?:title|tytuł)$/i;
const CONTENTS_NAME = /^(?:toc|contents|spis treści) ?\d$/i;
const BODY_TEXT_LEVEL = 9;

export interface ParagraphFormat {
  /** From 1, or 0 for the document's title. */
  heading?: number;
  list?: { id: string; level?: number };
  /** The ids of its style and of those on which that is based. */
  styleIds: string[];
  /** An entry of a table of contents that Word made. */
  isContents: boolean;
  isCaption: boolean;
  /** The settings of its letters, the nearest first. */
  letters: XmlElement[];
}

export interface WordStyles {
  ofParagraph(properties: XmlElement | undefined): ParagraphFormat;
  /** The settings of a run's letters, the nearest first. */
  ofRun(properties: XmlElement | undefined, paragraph: ParagraphFormat): XmlElement[];
  /** The list that a numbering style stands for. */
  listOf(styleId: string): string | undefined;
}

/** The nearest layer that says anything about a setting decides it. */
export function nearest(layers: (XmlElement | undefined)[], ...path: string[]): XmlElement | undefined {
  for (const layer of layers) {
    const found = child(layer, ...path);
    if (found) return found;
  }
  return undefined;
}

function headingLevel(properties: XmlElement | undefined, chain: XmlElement[]): number | undefined {
  for (const style of [undefined, ...chain]) {
    const name = settingOf(style, "name") ?? "";
    if (TITLE_NAME.test(name)) return style === chain[0] ? 0 : undefined;
    const named = HEADING_NAME.exec(name)?.[1];
    if (named) return Number(named);
    const outline = settingOf(style ? child(style, "pPr") : properties, "outlineLvl");
    if (outline) return Number(outline) < BODY_TEXT_LEVEL ? Number(outline) + 1 : undefined;
  }
  return undefined;
}

export function readStyles(root: XmlElement | undefined): WordStyles {
  const all = childrenNamed(root, "style");
  const byId = new Map(all.map((style) => [style.attributes.styleId, style]));
  const usual = all.find(
    ({ attributes }) => attributes.type === "paragraph" && /^(?:1|true|on)$/.test(attributes.default ?? ""),
  );
  const defaults = child(root, "docDefaults", "rPrDefault", "rPr") ?? [];
  const chainOf = (first: XmlElement | undefined): XmlElement[] => {
    const chain = new Set<XmlElement>();
    for (let style = first; style && !chain.has(style); style = byId.get(settingOf(style, "basedOn") ?? ""))
      chain.add(style);
    return [...chain];
  };
  const lettersOf = (chain: XmlElement[]): XmlElement[] => chain.flatMap((style) => child(style, "rPr") ?? []);
  return {
    ofParagraph(properties) {
      const chain = chainOf(byId.get(settingOf(properties, "pStyle") ?? "") ?? usual);
      const layers = [properties, ...chain.map((style) => child(style, "pPr"))];
      const id = nearest(layers, "numPr", "numId")?.attributes.val;
      const level = nearest(layers, "numPr", "ilvl")?.attributes.val;
      const name = settingOf(chain[0], "name") ?? "";
      return {
        heading: headingLevel(properties, chain),
        list: id === undefined ? undefined : { id, level: level === undefined ? undefined : Number(level) },
        styleIds: chain.map(({ attributes }) => attributes.styleId ?? ""),
        isContents: CONTENTS_NAME.test(name),
        isCaption: /^(?:caption|legenda)$/i.test(name),
        letters: lettersOf(chain).concat(defaults),
      };
    },
    ofRun(properties, { letters }) {
      if (!properties) return letters;
      return [properties, ...lettersOf(chainOf(byId.get(settingOf(properties, "rStyle") ?? ""))), ...letters];
    },
    listOf: (styleId) => settingOf(byId.get(styleId), "pPr", "numPr", "numId"),
  };
}

export function hasSwitch(layers: XmlElement[], name: string): boolean {
  return isOn(nearest(layers, name));
}
