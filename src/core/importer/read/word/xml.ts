import { SaxesParser } from "saxes";

/** Names have no prefixes, which differ between the programs that write Word files. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

/** Word nests far less deeply, and the walks over the tree are recursive. */
const DEEPEST = 200;

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Gives the root element, or throws if the XML is not well formed. */
export function parseXml(source: string): XmlElement {
  const top: XmlElement = { name: "", attributes: {}, children: [], text: "" };
  const open = [top];
  const parser = new SaxesParser();
  const addText = (text: string): void => {
    (open.at(-1) as XmlElement).text += text;
  };
  parser.on("opentag", (tag) => {
    const element: XmlElement = { name: localName(tag.name), attributes: {}, children: [], text: "" };
    for (const [name, value] of Object.entries(tag.attributes)) element.attributes[localName(name)] = value;
    open.at(-1)?.children.push(element);
    if (open.push(element) > DEEPEST) throw new Error("The XML is nested too deeply.");
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.write(source).close();
  return top.children[0] as XmlElement;
}

/** Follows a path of names, taking the first child of each. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => parent?.children.find((each) => each.name === name), element);
}

export function childrenNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((each) => each.name === name) ?? [];
}

/** The `val` attribute, in which Word keeps most settings. */
export function settingOf(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes.val;
}

/** A switch is on if it is there, unless its value says otherwise. */
export function isOn(element: XmlElement | undefined): boolean {
  return element !== undefined && !/^(?:0|false|off)$/.test(element.attributes.val ?? "");
}

/** Newer features are stored twice, and the second form is for older programs. */
export function contentOf(element: XmlElement): XmlElement[] {
  return element.name === "AlternateContent" ? element.children.slice(0, 1) : element.children;
}

/** The outermost elements with one of these names, in the document's order. */
export function findAll(element: XmlElement, ...names: string[]): XmlElement[] {
  return contentOf(element).flatMap((each) => (names.includes(each.name) ? [each] : findAll(each, ...names)));
}
