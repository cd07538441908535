import type { RuleCitation } from "#core/match/cited-rule.ts";
import { partNameOf } from "#core/match/cited-rule.ts";
import { inlineText, plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Block, Inline } from "#core/model/tree.ts";
import { fold } from "#core/text/fold.ts";
import { lacksHeading } from "#core/text/lacks-heading.ts";
import {
  announcesWording,
  CITED_PAGE,
  CITED_SECTION,
  type Instruction,
  ordinalOf,
  readInstruction,
  withoutQuotations,
} from "./instruction.ts";
import { quotationsIn, sentencesIn } from "./sentences.ts";
import { cellsOf, isWording, sliceInlines } from "./splice.ts";

/** One change that an entry asks for. */
export interface EntryStep extends Omit<Instruction, "wording"> {
  wording: Block[];
  /** It comes from struck or coloured text, and not from an instruction in words. */
  isMarked?: boolean;
}

export interface ReadEntry {
  citation: RuleCitation;
  /** Empty unless every instruction in it is explicit. */
  steps: EntryStep[];
  /** The new wording of an instruction that was not understood in full. It can still be seen to be in the book. */
  announced?: string;
  /** What it says beyond its steps. */
  remarks: Block[];
  /** It counts paragraphs in a column or on a page, which a rule's text does not show. */
  countsOnPage: boolean;
  /** The words before an instruction, as in "Fords: replace…". Unless one names the rule, they are a condition. */
  leadNames: string[];
}

type EntryText = Pick<Rule, "title" | "sections" | "body" | "changes">;

/** Each step reads its rule again. An entry with more is left for the reader. */
const MOST_STEPS = 50;
const COLUMN = /\b(?:\S+ (?:column|kolumn\w*|lam\w*|szpal\w+)|(?:column|col\.|kolumna) \d)\b/i;
const COUNTED_PARAGRAPH = /(\S+) (?:paragraph|akapit)(?: of\b)?/i;
const KIND_OF_HEADING = /(?: (?:special rules?|rules?|skill|spell|weapon|description|stat line|section|table))+$/i;
/** "Page 12, Fords:" before an instruction. */
const LEAD_IN = /^[^"“„:]{1,80}?(?::|\s[-–—]|(?<=\d|\p{L}{4})\.)\s+/u;
/** The names of the old and the new wording. "Jest" is the old one where "powinno być" follows. */
const WORDING_PAIRS = [
  /^(?:było|was|old(?: text| wording)?|before|stare brzmienie):\s*(.+?)\s+(?:jest|teraz|now|new(?: text| wording)?|after|nowe brzmienie):\s*(.+)$/dis,
  /^(?:jest|było|zamiast|reads|currently reads|for|replace|zastąp):\s*(.+?)\s+(?:powinno być|ma być|should (?:read|be)|read|with|przez):\s*(.+)$/dis,
];

const paragraphOf = (children: Inline[]): Block[] => (children.length > 0 ? [{ type: "paragraph", children }] : []);
const textOf = (blocks: Block[]): string =>
  cellsOf(blocks)
    .map(({ text }) => text)
    .join("\n");

function stepOf(verb: EntryStep["verb"], quotation: string, wording: Block[]): EntryStep {
  return { verb, passage: { quotation }, side: "after", asParagraph: true, namesRule: false, wording };
}

/** The wording that opens `blocks`. One in quotation marks ends with them, and any other with the blocks. */
function takeWording(blocks: Block[]): { wording: Block[]; rest: Block[]; isQuoted: boolean } {
  const texts = blocks.map((block) => (block.type === "paragraph" ? inlineText(block.children) : ""));
  const [quotation] = quotationsIn(texts.join("\n"));
  const runsOn = quotation && /^[.;]?[ ]*[\p{Ll},]/u.test(texts.join("\n").slice(quotation.end));
  if (quotation?.start !== 0 || runsOn) return { wording: blocks, rest: [], isQuoted: false };
  const wording: Block[] = [];
  const rest: Block[] = [];
  let offset = 0;
  for (const [place, block] of blocks.entries()) {
    const end = quotation.end - offset;
    const text = texts[place] ?? "";
    if (end <= 0) rest.push(block);
    else if (block.type !== "paragraph") wording.push(block);
    else {
      // Polish puts the full stop of a quoted sentence after the closing mark.
      const stop = text[end] === "." && /^.\p{Lu}/u.test(texts[0] ?? "") && !/[.!?]/.test(text.charAt(end - 2));
      wording.push(...paragraphOf([...sliceInlines(block.children, 1 - offset, end - 1), ...(stop ? ["."] : [])]));
      rest.push(
        ...paragraphOf(sliceInlines(block.children, end + (/^[.;]?\s*/.exec(text.slice(end))?.[0].length ?? 0))),
      );
    }
    offset += text.length + 1;
  }
  return { wording, rest, isQuoted: true };
}

/** An instruction that opens a paragraph, and where in the paragraph it ends. */
function openingInstruction(text: string): { instruction: Instruction; end: number } | undefined {
  const quotations = quotationsIn(text);
  const [sentence] = sentencesIn(text, quotations);
  const colon = text.indexOf(":") + 1;
  for (const end of [sentence?.end ?? 0, colon]) {
    const instruction = end > 0 ? readInstruction(text.slice(0, end)) : undefined;
    if (instruction) return { instruction, end };
  }
  return undefined;
}

function citesAtStart(text: string): boolean {
  const opening = text.replace(/^(?:in|w) /i, "");
  const [page, section] = [CITED_PAGE, CITED_SECTION].map((pattern) => pattern.exec(opening));
  return page?.index === 0 || section?.index === 0;
}

/** The words before a colon or a dash that cite a rule or lead to an instruction: "Page 12, Fords: ". */
function leadOf(text: string, bold?: string): string | undefined {
  const lead = bold ? bold + (/^[\s:.–—-]*/.exec(text.slice(bold.length))?.[0] ?? "") : LEAD_IN.exec(text)?.[0];
  if (!lead || openingInstruction(text)) return undefined;
  return citesAtStart(lead) || openingInstruction(text.slice(lead.length)) ? lead : undefined;
}

function leadInOf(block: Block | undefined): { lead: string; rest: Block[] } | undefined {
  if (block?.type !== "paragraph") return undefined;
  const lead = leadOf(inlineText(block.children), partNameOf({ kind: "paragraph", cells: [block.children] }));
  return lead ? { lead, rest: paragraphOf(sliceInlines(block.children, lead.length)) } : undefined;
}

/** Whether a paragraph of errata begins by naming the rule that it amends. */
export function opensEntry(text: string): boolean {
  const citing = withoutQuotations(text.slice(0, openingInstruction(text)?.end ?? 0));
  return CITED_SECTION.test(citing) || CITED_PAGE.test(citing) || leadOf(text) !== undefined;
}

function pairedStep(blocks: Block[]): { step: EntryStep; used: number } | undefined {
  for (const used of [1, 2]) {
    const paragraphs = blocks.slice(0, used).flatMap((block) => (block.type === "paragraph" ? [block.children] : []));
    const inlines = paragraphs.flatMap((children, place) => (place > 0 ? [" ", ...children] : children));
    const text = paragraphs.length === used ? inlineText(inlines) : "";
    const [, old, fresh] = WORDING_PAIRS.map((pair) => pair.exec(text)).find(Boolean)?.indices ?? [];
    if (!old || !fresh) continue;
    const [before, after] = [old, fresh].map((range) => takeWording(paragraphOf(sliceInlines(inlines, ...range))));
    if (before && after?.rest.length === 0)
      return { step: stepOf("replace", textOf(before.wording), after.wording), used };
  }
  return undefined;
}

interface ReadSteps extends Pick<ReadEntry, "steps" | "remarks"> {
  /** The words that may cite its rule, without quotations. */
  citing: string[];
  leads: string[];
  isIncomplete: boolean;
}

function opensStep(block: Block): boolean {
  if (block.type !== "paragraph") return false;
  return openingInstruction(textOf(leadInOf(block)?.rest ?? [block])) !== undefined;
}

function readSteps(body: Block[]): ReadSteps {
  const read: ReadSteps = { steps: [], remarks: [], citing: [], leads: [], isIncomplete: false };
  const waiting = [...body];
  for (let block = waiting[0]; block; block = waiting[0]) {
    if (read.steps.length + read.leads.length > MOST_STEPS) return { ...read, isIncomplete: true };
    const leadIn = leadInOf(block);
    const pair = pairedStep(waiting);
    if (pair || leadIn) {
      if (pair) read.steps.push(pair.step);
      else if (leadIn) read.leads.push(leadIn.lead);
      waiting.splice(0, pair?.used ?? 1, ...(pair ? [] : (leadIn?.rest ?? [])));
      continue;
    }
    waiting.shift();
    if (block.type === "list" && block.items.every(([first]) => first && opensStep(first))) {
      waiting.unshift(...block.items.flat());
      continue;
    }
    const text = block.type === "paragraph" ? inlineText(block.children) : "";
    const opening = openingInstruction(text);
    if (!opening || block.type !== "paragraph") {
      read.remarks.push(block);
      continue;
    }
    const { instruction, end } = opening;
    const { verb, passage, wording: range } = instruction;
    read.citing.push(withoutQuotations(text.slice(0, end)));
    waiting.unshift(...paragraphOf(sliceInlines(block.children, text.length - text.slice(end).trimStart().length)));
    const step = {
      ...instruction,
      wording: range ? paragraphOf(sliceInlines(block.children, range.start, range.end)) : [],
    };
    if (
      range &&
      text.slice(range.end + 1, end) === "." &&
      /^\p{Lu}\S* .*[^.!?]$/u.test(textOf(step.wording)) &&
      (passage.quotation === undefined || passage.around)
    )
      step.wording = paragraphOf([...sliceInlines(block.children, range.start, range.end), "."]);
    const announces = text.slice(0, end).endsWith(":");
    if (verb === "delete" ? announces && passage.quotation === undefined : !range) {
      const next = waiting.findIndex((later, place) => place > 0 && opensStep(later));
      const { wording, rest, isQuoted } = takeWording(waiting.splice(0, next < 0 ? waiting.length : next));
      waiting.unshift(...rest);
      // Without quotation marks, nothing shows where a sentence's new wording ends and a comment on it begins.
      const isSmall =
        passage.sentence !== undefined || passage.quotation !== undefined || (verb === "add" && !step.asParagraph);
      read.isIncomplete ||= wording.length === 0 || (isSmall && !isQuoted && wording.length > 1);
      if (verb === "delete") step.passage = { label: passage.label, quotation: textOf(wording) };
      else step.wording = wording;
    }
    read.steps.push(step);
  }
  return read;
}

/** Struck or coloured text, and columns of the old and the new wording, which the import has written as changes. */
function markedSteps({ body, changes = [] }: EntryText): Pick<ReadSteps, "steps" | "remarks"> | undefined {
  const marked = new Set(changes.flatMap(({ wordings }) => wordings.at(-1)?.text ?? []));
  const steps = changes.flatMap(({ wordings }): EntryStep[] => {
    const [old = [], fresh = []] = wordings.slice(-2).map(({ text }) => text);
    if (old.length > 0)
      return [{ ...stepOf(fresh.length > 0 ? "replace" : "delete", textOf(old), fresh), isMarked: true }];
    // An added paragraph follows the paragraph that the errata print above it.
    const above = textOf(body.slice(0, body.indexOf(fresh[0] as Block)).slice(-1));
    return above ? [{ ...stepOf("add", above, fresh), passage: { quotation: above, around: "paragraph" } }] : [];
  });
  const remarks = body.filter((block) => isWording(block) && !marked.has(block));
  return steps.length === changes.length ? { steps, remarks } : undefined;
}

function headingsIn(text: string): string[] {
  const bare = text
    .replace(CITED_PAGE, ",")
    .replace(CITED_SECTION, ",")
    .replace(COLUMN, ",")
    .replace(COUNTED_PARAGRAPH, ",");
  const parts = [bare, ...bare.split(/[,:;]|\s[-–—]\s/).reverse()].map((part) =>
    part.replace(/^(?:(?:in|w) ,)?[\s,.:(–—-]*|[\s,.:)–—-]+$/gi, ""),
  );
  return [...new Set(parts.flatMap((part) => [part, part.replace(KIND_OF_HEADING, "")]))].filter(Boolean);
}

function allCited(pattern: RegExp, texts: string[]): string[] {
  const found = texts.map((text) => pattern.exec(text)).flatMap((match) => match?.[1] ?? match?.[2] ?? []);
  return [...new Set(found)];
}

function onlySectionIn(text: string): string | undefined {
  const named = Array.from(text.matchAll(new RegExp(CITED_SECTION, "giu")), ([, section]) => section ?? []).flat();
  return new Set(named).size === 1 ? named[0] : undefined;
}

/** What an entry says of its rule, and what it asks to be done to it. */
export function readEntry(entry: EntryText): ReadEntry {
  const body = entry.body.filter(isWording);
  const text = plainText(body);
  const worded = readSteps(body);
  const hasOld = entry.changes?.some(({ wordings }) => wordings.at(-2)?.text.length);
  const marked = entry.changes && (hasOld || worded.steps.length === 0) ? markedSteps(entry) : undefined;
  const { steps, remarks } = marked ?? (hasOld ? { steps: [], remarks: [] } : worded);

  const announced = steps.length === 0 ? announcedWording(body) : undefined;
  const isQuestion = entry.title.includes("?");
  const title = lacksHeading({ title: entry.title, text }) || isQuestion ? [] : [entry.title];
  const heads = [...title, ...worded.leads];
  const citing = [...heads, ...worded.citing];
  const asked = isQuestion ? [entry.title] : [];
  // A rule's number has several parts or three figures. A smaller one may only count the entries or the questions.
  const own = entry.sections.filter((section) => !/^\d{1,2}$/.test(section));
  const cited = allCited(CITED_SECTION, [...citing, ...asked]);
  const pages = allCited(CITED_PAGE, [...citing, ...asked]);
  const counted = ordinalOf(fold(COUNTED_PARAGRAPH.exec(heads.join(" "))?.[1] ?? ""));
  const headings = heads.flatMap(headingsIn);
  // Instructions for several rules in one entry cannot be carried out on one of them.
  const isMixed = cited.length > 1 || pages.length > 1 || worded.leads.length > 1;
  const isExplicit = !isMixed && !isQuestion && (marked !== undefined || !worded.isIncomplete);
  return {
    citation: {
      sections: [own, cited].find(({ length }) => length > 0) ?? [],
      mentioned: steps.length === 0 ? onlySectionIn(text) : undefined,
      number: entry.sections[0],
      page: pages[0],
      headings,
      quotations: steps.flatMap(({ passage }) => passage.quotation ?? []),
      wording: steps.length > 0 ? steps.map(({ wording }) => textOf(wording)).join("\n") : (announced ?? text),
    },
    steps: isExplicit ? steps.map((step) => ({ ...step, passage: { paragraph: counted, ...step.passage } })) : [],
    announced,
    remarks: [...remarks, ...entry.body.filter((block) => block.type === "picture")],
    leadNames: worded.leads.flatMap(headingsIn),
    countsOnPage: COLUMN.test(fold(heads.join(" "))) && counted === undefined,
  };
}

/** The quotation that makes up all of an entry but its opening "Add … :" or "Replace … with:". */
function announcedWording([opening, ...rest]: Block[]): string | undefined {
  const { wording, rest: remarks, isQuoted } = takeWording(rest);
  const isAnnounced = opening !== undefined && announcesWording(textOf([opening]));
  return isAnnounced && isQuoted && remarks.length === 0 ? textOf(wording) : undefined;
}
