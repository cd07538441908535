import type { ParagraphFormat, WordStyles } from "./styles.ts";
import { child, childrenNamed, isOn, settingOf, type XmlElement } from "./xml.ts";

/** What Word shows in front of a paragraph. The file holds only the recipe. */
export interface ListLabel {
  text: string;
  /** From 0. */
  level: number;
}

/** Gives paragraphs their labels in order. One that is deleted shows the next number and does not use it up. */
export type Numbering = (format: ParagraphFormat, isDeleted: boolean) => ListLabel | undefined;

interface List {
  levels: (XmlElement | undefined)[];
  /** Shared by the lists of one definition, which continue each other. */
  counts: (number | undefined)[];
  /** The numbers at which this list starts again, by level. Each holds once. */
  restarts: Map<number, number>;
}

const LEVELS = 9;
const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});
/** Beyond this, letters and Roman numerals would grow without bound. */
const LARGEST_SPELLED = 3999;

function roman(number: number): string {
  const [letters, value] = ROMAN.find(([, each]) => each <= number) ?? [];
  return value ? letters + roman(number - value) : "";
}

function written(number: number, format = "decimal"): string {
  if (format === "none" || format === "bullet") return "";
  if (format === "decimalZero") return String(number).padStart(2, "0");
  if (!/Roman|Letter/.test(format) || !(number >= 1 && number <= LARGEST_SPELLED)) return String(number);
  // After Z come AA, BB and CC.
  const capitals = format.endsWith("Roman")
    ? roman(number)
    : String.fromCharCode(65 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  return format.startsWith("lower") ? capitals.toLowerCase() : capitals;
}

function listsOf(root: XmlElement | undefined, styles: WordStyles): Map<string | undefined, List> {
  const definitions = new Map(childrenNamed(root, "abstractNum").map((each) => [each.attributes.abstractNumId, each]));
  const uses = new Map(childrenNamed(root, "num").map((use) => [use.attributes.numId, use]));
  const counts = new Map<XmlElement | undefined, List["counts"]>();
  const atLevel = (elements: XmlElement[], level: number): XmlElement | undefined =>
    elements.find(({ attributes }) => Number(attributes.ilvl) === level);
  const listOf = (use: XmlElement): List => {
    const own = definitions.get(settingOf(use, "abstractNumId"));
    const linked = settingOf(own, "numStyleLink");
    const definition = linked ? definitions.get(settingOf(uses.get(styles.listOf(linked)), "abstractNumId")) : own;
    const list: List = { levels: [], counts: counts.get(definition) ?? [], restarts: new Map() };
    counts.set(definition, list.counts);
    for (let level = 0; level < LEVELS; level++) {
      const override = atLevel(childrenNamed(use, "lvlOverride"), level);
      list.levels.push(child(override, "lvl") ?? atLevel(childrenNamed(definition, "lvl"), level));
      const start = settingOf(override, "startOverride");
      if (start) list.restarts.set(level, Number(start));
    }
    return list;
  };
  return new Map([...uses].map(([id, use]) => [id, listOf(use)]));
}

function advance({ levels, counts, restarts }: List, level: number): void {
  const startOf = (each: number): number => Number(settingOf(levels[each], "start") ?? 0);
  for (let above = 0; above <= level; above++) {
    const count = counts[above];
    counts[above] = restarts.get(above) ?? (count === undefined ? startOf(above) : count + Number(above === level));
    restarts.delete(above);
  }
  // A level may be set to run on through some or all of the levels above it.
  for (let below = level + 1; below < LEVELS; below++)
    if (level < Number(settingOf(levels[below], "lvlRestart") ?? below)) counts[below] = undefined;
}

export function readNumbering(root: XmlElement | undefined, styles: WordStyles): Numbering {
  const lists = listsOf(root, styles);
  return (format, isDeleted) => {
    const found = format.list && lists.get(format.list.id);
    if (!found) return undefined;
    const ofStyle = found.levels.findIndex((each) => format.styleIds.includes(settingOf(each, "pStyle") ?? ""));
    const level = format.list?.level ?? Math.max(0, ofStyle);
    const own = found.levels[level];
    if (!own) return undefined;
    const list = isDeleted ? { ...found, counts: [...found.counts], restarts: new Map(found.restarts) } : found;
    advance(list, level);
    if (settingOf(own, "numFmt") === "bullet") return { text: "•", level };
    const text = (settingOf(own, "lvlText") ?? "").replace(/%([1-9])/g, (_, digit: string) => {
      const each = Number(digit) - 1;
      const numberFormat = isOn(child(own, "isLgl")) ? "decimal" : settingOf(list.levels[each], "numFmt");
      return written(list.counts[each] ?? 0, numberFormat);
    });
    return text.trim() === "" ? undefined : { text: text.trim(), level };
  };
}
