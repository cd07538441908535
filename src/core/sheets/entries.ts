import { isSettled } from "#core/model/fill-gaps.ts";
import type { Pack } from "#core/model/pack.ts";
import { diagramsOf, inlineText } from "#core/model/passages.ts";
import type { Change, Rule } from "#core/model/rule.ts";
import { Rulebook } from "#core/model/rulebook.ts";
import type { SheetDiagram, SheetLine, SheetPart, SheetSection, SheetTable } from "#core/model/sheet.ts";
import type { Block, Inline, Table } from "#core/model/tree.ts";
import type { RulePhoto } from "#core/records/rule-photo.ts";
import type { SheetItem } from "#core/records/saved-sheet.ts";
import { reconstructionNotices, tablesOf } from "./tables.ts";

/** Where words come from, and what must be known before trusting them. */
export interface SheetCitation {
  sections: string[];
  reconstructed?: boolean;
  unmarkedChanges?: boolean;
}

export type EntryPart =
  | { kind: "line" | "caption"; text: Inline[]; citation: SheetCitation }
  /** `rule` is the one that they are printed for. */
  | { kind: "blocks"; blocks: Block[]; rule: string }
  | { kind: "photo"; photo: RulePhoto }
  | { kind: "change"; change: Change }
  | { kind: "caveats"; rule: Rule };

/** What one item puts on paper, under one heading. */
export interface SheetEntry {
  title: string;
  citation: SheetCitation;
  /** The rules whose words it gives. */
  rules: string[];
  wide?: boolean;
  numbered?: boolean;
  parts: EntryPart[];
}

export function citationOf(rules: Rule[]): SheetCitation {
  return {
    sections: [...new Set(rules.flatMap((rule) => rule.sections))],
    unmarkedChanges: rules.some((rule) => rule.unmarkedChanges),
  };
}

function blocksPart({ id }: Rule, blocks: Block[]): EntryPart {
  return { kind: "blocks", blocks, rule: id };
}

/** A table leaves its rule's notices behind, so it takes their mark along. */
function tableCitation(rule: Rule): SheetCitation {
  return { ...citationOf([rule]), reconstructed: !reconstructionNotices(rule.body).every(isSettled) };
}

/** What the player or an event said of those notices follows the table. */
function tablePart(rule: Rule, table: Table): EntryPart {
  const values = reconstructionNotices(rule.body).flatMap(({ value }) => value ?? []);
  return blocksPart(rule, [table, ...values.map((value): Block => ({ type: "paragraph", children: [value] }))]);
}

function linePart({ rules, text }: SheetLine, book: Rulebook): EntryPart {
  const citation = citationOf(book.named(rules));
  const [firstWord = ""] = inlineText(text).split(" ");
  const sections = citation.sections.includes(firstWord) ? [] : citation.sections;
  return { kind: "line", text, citation: { ...citation, sections } };
}

function tableParts({ rule: id, table: number, caption }: SheetTable, book: Rulebook): EntryPart[] {
  const rule = book.rules.get(id);
  const found = rule && tablesOf(rule.body)[number - 1];
  if (!found) return [];
  return [{ kind: "caption", text: caption ?? [], citation: tableCitation(rule) }, tablePart(rule, found.table)];
}

function diagramParts({ rule: id, diagram: number }: SheetDiagram, book: Rulebook): EntryPart[] {
  const diagram = diagramsOf(book.rules.get(id)?.body ?? [])[number - 1];
  return diagram ? [{ kind: "blocks", blocks: [diagram], rule: id }] : [];
}

function entryParts(part: SheetPart, book: Rulebook): EntryPart[] {
  if ("diagram" in part) return diagramParts(part, book);
  return "table" in part ? tableParts(part, book) : [linePart(part, book)];
}

function sectionEntry({ title, wide, numbered, parts: listed }: SheetSection, book: Rulebook): SheetEntry {
  const parts = listed.flatMap((part) => entryParts(part, book));
  const rules = [...new Set(listed.flatMap((part) => ("rules" in part ? part.rules : part.rule)))];
  const [first, ...rest] = parts;
  // The section's heading serves as the caption of a table that opens it.
  return first?.kind === "caption" && first.text.length === 0
    ? { title, rules, wide, numbered, citation: first.citation, parts: rest }
    : { title, rules, wide, numbered, citation: { sections: [] }, parts };
}

/** The errata that stand above a rule's text. Each is headed by its document, and so is the text that follows them. */
function besideParts(rule: Rule, book: Rulebook): EntryPart[] {
  const source = (of: Rule): EntryPart => {
    const { title, version, date } = book.documents.get(of.document) ?? {};
    const text = [[title, version].filter(Boolean).join(" "), date].filter(Boolean).join(", ");
    return { kind: "caption", text: [text], citation: { sections: [], unmarkedChanges: of.unmarkedChanges } };
  };
  const entries = book.named(rule.beside).flatMap((entry) => [source(entry), blocksPart(rule, entry.body)]);
  return entries.length > 0 ? [...entries, source(rule)] : [];
}

/** Undefined when the game no longer has what the item names. */
export function entryOf(item: SheetItem, pack: Pack): SheetEntry | undefined {
  const book = Rulebook.of(pack);
  if (item.kind === "section") {
    const section = pack.sheets.find(({ id }) => id === item.sheet)?.sections.find(({ id }) => id === item.section);
    return section && sectionEntry(section, book);
  }
  const rule = book.rules.get(item.rule);
  if (!rule) return undefined;
  const title = [rule.title, book.levels.get(rule.level ?? "")?.title].filter(Boolean).join(" · ");
  const citation = citationOf([rule]);
  // The citation already carries the caveat on unmarked changes.
  const caveats: EntryPart = { kind: "caveats", rule: { ...rule, unmarkedChanges: undefined } };
  const beside = besideParts(rule, book);
  const rules = [rule.id, ...(rule.beside ?? [])];
  if (item.kind === "table") {
    const found = tablesOf(rule.body)[item.table - 1];
    const lead: EntryPart[] = found?.lead ? [{ kind: "caption", text: found.lead, citation: { sections: [] } }] : [];
    return (
      found && {
        title,
        rules,
        citation: tableCitation(rule),
        parts: [...beside, ...lead, tablePart(rule, found.table)],
      }
    );
  }
  if (item.kind === "rule")
    return { title, rules, citation, parts: [...beside, blocksPart(rule, rule.entry?.text ?? rule.body), caveats] };
  const changes = rule.changes?.map((change): EntryPart => ({ kind: "change", change }));
  return changes && { title, rules, citation, parts: [...changes, caveats] };
}

/** A player's photos follow the whole of their rule. A table or a change alone goes without them. */
export function withPhotos(entry: SheetEntry, item: SheetItem, photos: RulePhoto[]): SheetEntry {
  const own = photos.filter(({ game, rule }) => item.kind === "rule" && game === item.game && rule === item.rule);
  return { ...entry, parts: [...entry.parts, ...own.map((photo): EntryPart => ({ kind: "photo", photo }))] };
}
