import type { Language } from "./language.ts";
import type { PackText } from "./pack.ts";
import { inlineNodes } from "./passages.ts";
import type { EventSettlement, GapValue } from "./settlement.ts";
import type { SheetPart } from "./sheet.ts";
import type { Block, Colour, FilledGap, GapMark, Inline, NoticeBlock } from "./tree.ts";
import { rewriteBlocks, rewriteInlines, walk } from "./walk.ts";

export interface ValueInForce extends GapValue {
  /** The name of the event that gives it. The player's own has none. */
  event?: string;
}

/** An event's value stands over the player's own, and that of an earlier event in the list over a later one's. */
export function valuesInForce(own: GapValue[], events: Pick<EventSettlement, "name" | "values">[]): ValueInForce[] {
  const ofEvents = events.map(({ name, values }) => values.map((value) => ({ ...value, event: name }))).reverse();
  const all: ValueInForce[] = [...own, ...ofEvents.flat()];
  return [...new Map(all.map(({ gap, text, colour, event }) => [gap, { gap, text, colour, event }])).values()];
}

/** A picked colour becomes a word of the rule, so it follows the pack's language, also in the search worker. */
export const COLOUR_NAMES: Record<Language, Record<Colour, string>> = {
  pl: { black: "czarny", white: "biały", green: "zielony", yellow: "żółty", red: "czerwony", blue: "niebieski" },
  en: { black: "black", white: "white", green: "green", yellow: "yellow", red: "red", blue: "blue" },
};

/** Empty for a value that confirms a reconstruction. */
export function valueInlines({ text, colour }: GapValue, language: Language): Inline[] {
  if (colour) return [{ type: "colour", colour, children: [COLOUR_NAMES[language][colour]] }];
  return text ? [text] : [];
}

/** The text with each value in its gap's place. Passages keep their anchors, and untouched rules their identity. */
export function fillGaps<Text extends PackText>(text: Text, values: ValueInForce[]): Text {
  if (values.length === 0) return text;
  const byName = new Map(values.map((value) => [value.gap, value]));

  const filledOf = (mark: GapMark): FilledGap | undefined => {
    const value = byName.get(mark.name ?? "");
    const given = value ? valueInlines(value, text.language) : [];
    const isConfirmed = given.length === 0;
    if (!value || (isConfirmed && mark.type === "gap")) return undefined;
    return { type: "filled", mark, event: value.event, isConfirmed, children: isConfirmed ? mark.children : given };
  };

  const inline = (node: Inline): Inline[] => {
    if (typeof node === "string" || (node.type !== "gap" && node.type !== "reconstructed")) return [node];
    const filled = filledOf(node);
    const isRemark = filled && !filled.isConfirmed && node.type === "reconstructed" && node.kind === "remark";
    return isRemark ? [node, " ", { ...filled, isRemark }] : [filled ?? node];
  };

  const fillNotice = (notice: NoticeBlock): NoticeBlock => {
    const { name, kind, covers = [] } = notice;
    const type = kind === "gap" ? kind : "reconstructed";
    const value = filledOf({ type, name, kind: "remark", children: [] });
    const filled = covers.filter((gap) => filledOf({ type, name: gap, children: [] })).length;
    const children: Block[] = value ? [...notice.children, { type: "paragraph", children: [value] }] : notice.children;
    return { ...notice, children, value, filled };
  };

  const holdsValue = (blocks: Block[]): boolean => {
    let holds = inlineNodes(blocks).some((node) => "name" in node && byName.has(node.name ?? ""));
    walk(blocks, { block: (block) => (holds ||= block.type === "notice" && byName.has(block.name ?? "")) });
    return holds;
  };

  const fill = (blocks: Block[]): Block[] =>
    rewriteBlocks(blocks, { inline, block: (block) => [block.type === "notice" ? fillNotice(block) : block] });

  const fillPart = (part: SheetPart): SheetPart => {
    if ("text" in part) return { ...part, text: rewriteInlines(part.text, inline) };
    return "caption" in part && part.caption ? { ...part, caption: rewriteInlines(part.caption, inline) } : part;
  };

  const rules = text.rules.map((rule) => {
    if (!holdsValue([...rule.body, ...(rule.entry?.text ?? [])])) return rule;
    const changes = rule.changes?.map((change) => ({
      ...change,
      wordings: change.wordings.map((wording) => ({ ...wording, text: fill(wording.text) })),
    }));
    const entry = rule.entry?.text ? { ...rule.entry, text: fill(rule.entry.text) } : rule.entry;
    return { ...rule, body: fill(rule.body), changes, entry };
  });
  const sheets = text.sheets.map((sheet) => ({
    ...sheet,
    sections: sheet.sections.map((section) => ({
      ...section,
      parts: section.parts.map(fillPart),
    })),
  }));
  return { ...text, rules, sheets };
}

/** Nothing that the notice warns of is open any more. A corrected reconstruction is still one. */
export function isSettled({ value, covers, filled }: NoticeBlock): boolean {
  return value ? value.mark.type === "gap" || value.isConfirmed : covers !== undefined && filled === covers.length;
}

export function filledIn(blocks: Block[]): FilledGap[] {
  return inlineNodes(blocks).filter((node) => node.type === "filled");
}

/** The events whose values a text shows, each once. Undefined stands for the player. */
export function valueSources(blocks: Block[]): (string | undefined)[] {
  return [...new Set(filledIn(blocks).map(({ event }) => event))];
}

/** The words as their document has them. */
export function withoutValues(text: Inline[]): Inline[] {
  return rewriteInlines(text, (node) => {
    if (typeof node === "string" || node.type !== "filled") return [node];
    return node.isRemark ? [] : [node.mark];
  });
}
