// Reads one sentence of errata, in Polish or English, as an instruction. Every word of it must be understood:
// "Replace the last sentence with:" is one, and "At night, replace the last sentence with:" is not.

import { fold } from "#core/text/fold.ts";
import { quotationsIn, type TextRange } from "./sentences.ts";

type Unit = "sentence" | "paragraph";

/** A passage of a rule. With nothing set, it is the whole rule. */
export interface PassageAddress {
  /** The name that opens a part of the rule. */
  label?: string;
  /** Counted from 0, or from -1 for the last. "only" is "the paragraph", where there must be just one. */
  paragraph?: number | "only";
  sentence?: number | "only";
  quotation?: string;
  /** The quotation only points to the sentence or paragraph that is meant. */
  around?: Unit;
}

export interface Instruction {
  verb: "replace" | "add" | "delete";
  passage: PassageAddress;
  /** Where an addition goes, and whether it is a paragraph of its own. */
  side: "before" | "after";
  asParagraph: boolean;
  /** It says that the whole rule is meant, and does not just leave the passage unsaid. */
  namesRule: boolean;
  /** The new words, when the sentence itself quotes them. */
  wording?: TextRange;
}

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);

const VERBS = {
  replace: whole(
    "replaced?|changed?|amend(?:ed)?|reads?|should|instead|becomes?|wording|→|zast[ae]p\\w*|za?mien\\w*|zamiast|brzmi\\w*|powin\\w+|otrzymuj\\w+",
  ),
  add: whole("add(?:ed)?|insert(?:ed)?|append(?:ed)?|doda\\w+|dopis\\w+|wstaw\\w*"),
  delete: whole("deleted?|removed?|strike|struck|ignore|usu[nw]\\w*|(?:s|wy)kresl\\w*|z?ignoruj"),
};
const UNITS = {
  sentence: whole("sentence|zdani(?:e|a|u|em)"),
  paragraph: whole("paragraph|akapi(?:t|tu|cie|tem)"),
  rule: whole(
    "rule|section|description|entry|cited|przepis\\w*|zasad\\w+|(?:pod)?rozdzia\\w+|punk(?:t|tu|cie)|opis\\w*",
  ),
};
const ORDINALS = [
  "first|1st|initial|opening|pierwsz\\w+",
  "second|2nd|drug\\w+",
  "third|3rd|trzec\\w+",
  "fourth|4th|czwart\\w+",
  "fifth|5th|piat\\w+",
  "sixth|6th|szost\\w+",
  "seventh|7th|siodm\\w+",
  "eighth|8th|osm\\w+",
].map(whole);
const FROM_THE_END = ["last|final|ostatn\\w+", "penultimate|przedostatn\\w+"].map(whole);
const AFTER = whole("after|between|po|miedzy|pomiedzy");
const BEFORE = whole("before|przed");
const END = whole("end|koncu|koniec");
const START = whole("start|beginning|poczatku|poczatek");
const INSIDE = whole("in|of|from|to|w|we|z|ze|do");
/** What follows one of these is the new wording. */
const LEADS_TO_NEW = whole(
  ":|→|with|by|to|reads?|be|becomes?|na|przez|byc|brzmi\\w*|slow(?:em|ami)|zdaniem|tekstem|wyraz(?:em|ami)",
);
const OPENS_QUOTATION = whole("beginning|starting|begins|starts|that|which|with|zaczynajac\\w+|sie|od|slow");
const ARTICLE = whole("the|this|that|its|tego|tym|tej|ten|ta|to|te");
const FILLER = whole(
  "an?|and|as|at|is|are|it|now|so|out|new|following|follows|whole|entire|existing|current|special|text|words?|phrase|figure|number|value|please|" +
    "labell?ed|i|a|oraz|jako|sie|ma|jest|teraz|odtad|nalezy|zostaj\\w+|zosta\\w+|now\\w+|nastepujac\\w+|ponizsz\\w+|cal\\w+|tresc\\w*|tekst\\w*|slow\\w*|wyraz\\w*|fraz\\w+|fragment\\w*|liczb\\w+|wartosc\\w*|zapis\\w*",
);
const KNOWN = [
  ...Object.values(VERBS),
  ...Object.values(UNITS),
  ...ORDINALS,
  ...FROM_THE_END,
  ...[AFTER, BEFORE, END, START, INSIDE, LEADS_TO_NEW, OPENS_QUOTATION, ARTICLE, FILLER, /^(?:\(|§\d+)$/],
];

export const CITED_PAGE = /\b(?:(?:on|na) )?(?:pages?|pg\.?|pp?\.|str\.?|s\.|stron(?:a|ie|y)) ?(\d+)(?:[-–]\d+)?/i;
export const CITED_SECTION =
  /(?:\b(?:section|rule|case|(?:pod)?rozdzia\p{L}+|rozdz\.|punk(?:t|tu|cie)|pkt\.?|przepis\p{L}*|zasad\p{L}+) |§ ?)(\d+(?:\.\d+)*[a-z]?)\b|\b(\d+(?:\.\d+)+[a-z]?)\b(?! ?(?:["”″]|cm|cal|inch))/iu;
const NAMED_PART =
  /(?<=\bthe )(?!(?:whole|entire|following|existing|current|special|text|end|start|last|first) )((?:(?!the )\S+ ){1,6}?)(?=(?:special )?(?:rule|section)\b)|(?<=\bthe )definition of (.+?)(?= (?:to|with)\b)/i;
const FIGURE = String.raw`([-+−–]?\d+(?:[.,]\d+)?[+"”%]?(?: (?:inch(?:es)?|cm|cal[aei]?|points?|pkt))?)`;
const SWAPPED_FIGURES = new RegExp(
  `(?:change|replace|zmień|zamień|zastąp) ${FIGURE} (?:to|with|na|przez) ${FIGURE}\\.?$`,
  "di",
);
const LONGEST_INSTRUCTION = 40;

export function ordinalOf(word: string): number | undefined {
  const [place, fromEnd] = [ORDINALS, FROM_THE_END].map((list) => list.findIndex((pattern) => pattern.test(word)));
  if (place !== undefined && place >= 0) return place;
  return fromEnd !== undefined && fromEnd >= 0 ? -1 - fromEnd : undefined;
}

/** The sentence with a numbered token in the place of each quotation. */
export function withoutQuotations(sentence: string, quotations: TextRange[] = quotationsIn(sentence)): string {
  return quotations.reduceRight(
    (text, { start, end }, place) => `${text.slice(0, start)} ⟦${place}⟧ ${text.slice(end)}`,
    sentence,
  );
}

function verbOf(words: string[]): Instruction["verb"] | undefined {
  const verbs = (["replace", "add", "delete"] as const).filter((verb) => words.some((word) => VERBS[verb].test(word)));
  if (verbs.length === 0 && /\bma byc\b/.test(words.join(" "))) return "replace";
  return verbs.length === 1 ? verbs[0] : undefined;
}

/** Whether a sentence begins by adding or replacing something, and ends by leading to the new words. */
export function announcesWording(sentence: string): boolean {
  const words = fold(withoutQuotations(sentence)).match(/\p{L}+/gu) ?? [];
  const verb = verbOf(words.slice(0, 1));
  return sentence.endsWith(":") && (verb === "add" || (verb === "replace" && LEADS_TO_NEW.test(words.at(-1) ?? "")));
}

const unitOf = (word = ""): Unit | undefined =>
  (["sentence", "paragraph"] as const).find((unit) => UNITS[unit].test(word));

/** The word that governs the one at `place`: "of" in "of the second paragraph". */
function governing(words: string[], place: number): string {
  return (
    words.slice(0, place).findLast((word) => (word === "to" || !ARTICLE.test(word)) && ordinalOf(word) === undefined) ??
    ""
  );
}

/** Sorts the sentences and paragraphs that are named into the passage, and what the new wording is. */
function readUnits(words: string[], verb: Instruction["verb"]): { passage: PassageAddress; added?: Unit } | undefined {
  const passage: PassageAddress = {};
  let added: Unit | undefined;
  for (const [place, word] of words.entries()) {
    const unit = unitOf(word);
    const ordinal = ordinalOf(word);
    if (ordinal !== undefined) {
      // In "a new paragraph after the first", the ordinal counts what is added.
      const counted =
        unitOf(words[place + 1]) ?? (verb === "add" && !words[place + 1]?.match(/^\w/) ? added : undefined);
      if (!counted || passage[counted] !== undefined) return undefined;
      passage[counted] = ordinal;
    } else if (unit && ordinalOf(words[place - 1] ?? "") === undefined) {
      const governor = governing(words, place);
      const isPlace = [INSIDE, AFTER, BEFORE, END, START].some((pattern) => pattern.test(governor));
      const isNew = /em$/.test(word) || words.slice(0, place).some((earlier) => /^(?:with|by|na|przez)$/.test(earlier));
      if (verb === "add" ? !isPlace : isNew && !isPlace) added = unit;
      else passage[unit] ??= "only";
    }
  }
  return { passage, added };
}

type Role = "label" | "old" | "new" | "unused";

function roleOf(words: string[], place: number, verb: Instruction["verb"], hasOld: boolean): Role {
  const lead = words.slice(words.findLastIndex((word, at) => at < place && word.startsWith("§")) + 1, place);
  const last = lead.at(-1) ?? "";
  if (
    /^labell?ed$/.test(last) ||
    (UNITS.rule.test(last) && last !== "cited" && !INSIDE.test(governing(words, place - 1)))
  )
    return "label";
  if (verb === "delete" || last === "(") return "old";
  if (verb === "add") {
    if (hasOld && words.some((word) => /^(?:between|(?:po)?miedzy)$/.test(word)) && /^(?:and|a|i)$/.test(last))
      return "unused";
    const cue = lead.findLast((word) => [AFTER, BEFORE, VERBS.add, /^:$/].some((pattern) => pattern.test(word))) ?? "";
    return AFTER.test(cue) || BEFORE.test(cue) ? "old" : "new";
  }
  const isInstead = (word = ""): boolean => word === "instead" || word === "zamiast";
  if (lead.some(isInstead)) return "old";
  if (hasOld || isInstead(words[place + 1])) return "new";
  const pointsToOld = /(?:beginning|starting|begins|starts) with$/.test(lead.join(" "));
  const isLast = !words.slice(place + 1).some((word) => word.startsWith("§"));
  return isLast && !pointsToOld && lead.some((word) => LEADS_TO_NEW.test(word)) ? "new" : "old";
}

/** The sentence or paragraph that a quotation points to, as in "the sentence beginning “Wagons”". */
function unitAround(words: string[], place: number, passage: PassageAddress): Unit | undefined {
  if (words.some((word) => /^(?:between|(?:po)?miedzy)$/.test(word))) return "paragraph";
  if (words[place - 1] === "(") return (["sentence", "paragraph"] as const).find((unit) => passage[unit] !== undefined);
  const named = words.findLastIndex((word, at) => at < place && word !== ":" && !OPENS_QUOTATION.test(word));
  return INSIDE.test(governing(words, named)) ? undefined : unitOf(words[named]);
}

/** The two figures of "Change +2 to +1", which need no quotation marks. Their ranges take in a character on each side. */
function swappedFigures(sentence: string): TextRange[] | undefined {
  const [, ...figures] = SWAPPED_FIGURES.exec(sentence)?.indices ?? [];
  return figures.length > 0 ? figures.map(([start, end] = [0, 0]) => ({ start: start - 1, end: end + 1 })) : undefined;
}

export function readInstruction(sentence: string): Instruction | undefined {
  const quotations = swappedFigures(sentence) ?? quotationsIn(sentence);
  const bare = withoutQuotations(sentence, quotations);
  const named = NAMED_PART.exec(bare);
  const label = (named?.[1] ?? named?.[2])?.trim();
  const rest = (label?.includes("⟦") ? bare : bare.replace(NAMED_PART, " "))
    .replace(CITED_PAGE, " ")
    .replace(CITED_SECTION, " cited ");
  const words = fold(rest.replaceAll("->", "→").replace(/⟦(\d+)⟧/g, "§$1")).match(/§\d+|[\p{L}\d]+|[(:→?]/gu) ?? [];
  if (words.length > LONGEST_INSTRUCTION || !words.every((word) => KNOWN.some((known) => known.test(word))))
    return undefined;
  const verb = verbOf(words);
  const units = verb && readUnits(words, verb);
  if (!verb || !units) return undefined;

  const { passage, added } = units;
  if (label && !label.includes("⟦")) passage.label = label;
  let wording: TextRange | undefined;
  for (const [place, word] of words.entries()) {
    const range = word.startsWith("§") ? quotations[Number(word.slice(1))] : undefined;
    if (!range) continue;
    const inner = { start: range.start + 1, end: range.end - 1 };
    const text = sentence.slice(inner.start, inner.end);
    const role =
      UNITS.rule.test(words[place + 1] ?? "") && words[place - 1] === "the"
        ? "label"
        : roleOf(words, place, verb, passage.quotation !== undefined);
    const taken = { label: passage.label, old: passage.quotation, new: wording, unused: undefined }[role];
    if (taken !== undefined) return undefined;
    if (role === "label") passage.label = text;
    if (role === "new") wording = inner;
    if (role === "old") Object.assign(passage, { quotation: text, around: unitAround(words, place, passage) });
  }

  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const isAtStart = has(START) && passage.quotation === undefined;
  if (verb === "add" && (has(AFTER) || has(END)) && (has(BEFORE) || isAtStart)) return undefined;
  const isPlaced = has(AFTER) || has(BEFORE) || has(END) || isAtStart;
  // Without a place, "a new section" is a rule of its own, and not an addition to one.
  if (verb === "add" && !isPlaced && !added && has(UNITS.rule) && !has(INSIDE)) return undefined;
  const isInText =
    passage.sentence !== undefined || (passage.quotation !== undefined && passage.around !== "paragraph");
  const isBetweenParagraphs = (has(AFTER) || has(BEFORE)) && !isInText;
  const runsOn = added === "sentence" || isInText || passage.paragraph !== undefined || passage.label !== undefined;
  return {
    verb,
    passage,
    side: has(BEFORE) || isAtStart ? "before" : "after",
    asParagraph: added === "paragraph" || isBetweenParagraphs || !runsOn,
    namesRule: has(UNITS.rule) || has(/^otrzymuj/) || passage.label !== undefined,
    wording,
  };
}
