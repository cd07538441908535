import { child, findAll, isOn, type XmlElement } from "./xml.ts";

/** What a drawing in a paragraph holds. */
export interface WordDrawing {
  /** The ids of its pictures among the part's relations. */
  pictureIds: string[];
  textBoxes: XmlElement[];
  /** It has a chart or a diagram made of shapes, which only Word can draw. */
  hasShapes: boolean;
  /** Its alternative text. */
  description: string;
  /** It is about as high as a line of text. */
  isIcon: boolean;
}

const UNITS_IN_POINT = 12_700;
const HIGHEST_ICON_POINTS = 30;
const POINTS_IN = new Map([
  ["pt", 1],
  ["in", 72],
  ["cm", 28.35],
  ["px", 0.75],
]);

export function readDrawing(element: XmlElement): WordDrawing {
  // A text box may hold drawings of its own, which are read with its paragraphs.
  const own = (...names: string[]): XmlElement[] =>
    findAll(element, "txbxContent", ...names).filter(({ name }) => name !== "txbxContent");
  const [properties] = own("docPr");
  const [oldShape] = own("shape");
  const [, oldHeight, unit = ""] = /(?:^|;)\s*height:\s*([\d.]+)(\w+)/.exec(oldShape?.attributes.style ?? "") ?? [];
  const height = oldHeight
    ? Number(oldHeight) * (POINTS_IN.get(unit) ?? 1)
    : Number(child(element.children[0], "extent")?.attributes.cy) / UNITS_IN_POINT;
  const isHidden = /^(?:1|true)$/.test(properties?.attributes.hidden ?? "");
  const isOrnament = isHidden || own("decorative").some(isOn);
  return {
    pictureIds: isOrnament
      ? []
      : own("blip", "imagedata").map(({ attributes }) => attributes.embed ?? attributes.id ?? ""),
    textBoxes: isHidden ? [] : findAll(element, "txbxContent"),
    hasShapes: !isOrnament && (own("chart", "relIds").length > 0 || own("wsp", "line", "oval", "rect").length > 1),
    description: properties?.attributes.descr ?? properties?.attributes.title ?? oldShape?.attributes.alt ?? "",
    isIcon: height <= HIGHEST_ICON_POINTS,
  };
}
