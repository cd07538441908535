import { PICTURE_MARK } from "#core/importer/picture-marks.ts";
import { ADDED, BOLD, colourStyle, concat, ITALIC, REMOVED, type Styled, styled } from "#core/importer/styled.ts";
import type { ArchivePart } from "./archive.ts";
import { hasSwitch, nearest, type ParagraphFormat, type WordStyles } from "./styles.ts";
import { isSymbolFont, shifted, signOf } from "./symbols.ts";
import { child, contentOf, type XmlElement } from "./xml.ts";

/** What a paragraph's text needs from the document around it. */
export interface Surroundings {
  styles: WordStyles;
  part: ArchivePart;
  /** For each field that is open, whether it is still in its instruction, which is not shown. Fields span paragraphs. */
  fields: boolean[];
  /** Each gives the text that stands in the element's place. */
  drawing(element: XmlElement, style: number): Styled;
  note(reference: XmlElement, style: number): Styled;
}

export interface ParagraphText extends Styled {
  /** The type size of most of its letters, in points. */
  size: number;
}

const CHANGES = new Map([
  ["ins", ADDED],
  ["moveTo", ADDED],
  ["del", REMOVED],
  ["moveFrom", REMOVED],
]);
const SIGN_ELEMENTS = new Map([
  ["tab", "\t"],
  ["ptab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);
const USUAL_HALF_POINTS = 20;

/** The tracked change that an element wraps, as a style. */
export function changeOf({ name }: XmlElement): number {
  return CHANGES.get(name) ?? 0;
}

/** The tracked changes that the settings of a paragraph's end, a row or a cell record. */
export function changesIn(properties: XmlElement | undefined): number {
  return properties?.children.reduce((style, each) => style | changeOf(each), 0) ?? 0;
}

function styleOf(layers: XmlElement[]): number {
  const colour = nearest(layers, "color")?.attributes.val ?? "";
  return (
    (hasSwitch(layers, "b") ? BOLD : 0) |
    (hasSwitch(layers, "i") ? ITALIC : 0) |
    (hasSwitch(layers, "strike") || hasSwitch(layers, "dstrike") ? REMOVED : 0) |
    (/^[\da-f]{6}$/i.test(colour) ? colourStyle(`#${colour}`) : 0)
  );
}

function shown(source: string, layers: XmlElement[]): string {
  const text = source.replace(PICTURE_MARK, "\uFFFD").replace(/[\r\n]/g, " ");
  const font = nearest(layers, "rFonts")?.attributes.ascii ?? "";
  if (isSymbolFont(font)) return text.replace(/[ -\xff\uf020-\uf0ff]/g, (letter) => signOf(font, letter.charCodeAt(0)));
  const position = nearest(layers, "vertAlign")?.attributes.val;
  if (position === "superscript" || position === "subscript") return shifted(text, position);
  return hasSwitch(layers, "caps") ? text.toUpperCase() : text;
}

/** A paragraph's visible text, with tabs and line breaks. `tracked` is the change to the row or block that holds it. */
export function paragraphText(
  paragraph: XmlElement,
  format: ParagraphFormat,
  tracked: number,
  around: Surroundings,
): ParagraphText {
  const { fields } = around;
  const lettersBySize = new Map<number, number>();

  const inRun = (element: XmlElement, layers: XmlElement[], style: number): Styled[] => {
    const { name, attributes } = element;
    if (name === "fldChar") {
      if (attributes.fldCharType !== "begin") fields.pop();
      if (attributes.fldCharType !== "end") fields.push(attributes.fldCharType === "begin");
    }
    // What was typed and then deleted again is in neither edition.
    if (fields.includes(true) || hasSwitch(layers, "vanish") || (style & ADDED && style & REMOVED)) return [];
    if (name === "t" || name === "delText") {
      const size = Number(nearest(layers, "sz")?.attributes.val ?? USUAL_HALF_POINTS) / 2;
      lettersBySize.set(size, (lettersBySize.get(size) ?? 0) + element.text.length);
      return [styled(shown(element.text, layers), style)];
    }
    if (name === "sym")
      return [styled(signOf(attributes.font ?? "", Number.parseInt(attributes.char ?? "", 16)), style)];
    if (name === "drawing" || name === "pict" || name === "object") return [around.drawing(element, style)];
    if (name === "footnoteReference" || name === "endnoteReference") return [around.note(element, style)];
    const sign = SIGN_ELEMENTS.get(name);
    if (sign) return [styled(sign, style)];
    return name === "rPr" ? [] : contentOf(element).flatMap((each) => inRun(each, layers, style));
  };

  const visit = (element: XmlElement | undefined, change: number): Styled[] => {
    if (!element || element.name.endsWith("Pr")) return [];
    if (element.name === "r") {
      const layers = around.styles.ofRun(child(element, "rPr"), format);
      const style = styleOf(layers) | change;
      return element.children.flatMap((each) => inRun(each, layers, style));
    }
    // An equation's fraction and power would otherwise read as one number.
    if (element.name === "f")
      return [
        styled(" ", change),
        ...visit(child(element, "num"), change),
        styled("/", change),
        ...visit(child(element, "den"), change),
      ];
    const parts = contentOf(element).flatMap((each) => visit(each, change | changeOf(element)));
    if (element.name === "sup" || element.name === "sub")
      return [styled(element.name === "sup" ? "^" : "_", change), ...parts];
    const address = element.name === "hyperlink" && around.part.relations.get(element.attributes.id ?? "")?.target;
    if (!address) return parts;
    const label = concat(parts);
    const saysWhere = address.replace(/\/$/, "").endsWith(label.text.trim().replace(/\/$/, ""));
    return saysWhere ? parts : [label, styled(` (${address})`, label.styles.charCodeAt(label.text.length - 1))];
  };

  const text = concat(visit(paragraph, tracked));
  const [size = USUAL_HALF_POINTS / 2] = [...lettersBySize].sort((a, b) => b[1] - a[1])[0] ?? [];
  return { ...text, size };
}
