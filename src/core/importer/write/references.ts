import { DOTTED, OTHER_NUMBER_WORD, REFERENCE_WORD, UNIT } from "#core/importer/structure/section-numbers.ts";
import { BOLD, hasStyle, ITALIC, type Styled, slice } from "#core/importer/styled.ts";
import { nameKey, type ReferenceTargets } from "./reference-targets.ts";

/** Words of a text that point to a section by its number, or to the chunk with an id. */
export type FoundReference = { from: number; to: number } & ({ section: string } | { id: string });

const NUMBER = new RegExp(String.raw`(?<=^|[ ([§])(?:${DOTTED}|\d{1,3}(?![\p{L}\d]|[.,]\d))(?!\{)`, "gu");
const JOINED = /^\]?(?:,| i| oraz| lub| and| or| do| to| ?[-–]) ?\[?$/;
/** A small whole number after "see" or "point" is as often a list's item or a count. */
const WHOLE_SECTION_WORD = /(?:(?<!\p{L})(?:rozdz\p{L}*\.?|sekcj\p{L}+|przepis\p{L}*|chapter|section|rule)|§) ?$/iu;

const PAGE = /(?<!\p{L})(?:pages?|pp?\.|pg\.?|stron(?:a|ie|ę|y|ach)|str\.|s\.) ?(\d{1,4})(?![\p{L}\d]|[.,]\d)/giu;
const BOOK = "(?:rule ?book|book(?:let)?|magazine|annual|podręcznik|instrukcj|księg|książ|dodat(?:ek|ku))";
const OTHER_BOOK_AFTER = new RegExp(String.raw`^(?:[-–]\d+)? (?:(?:of|in) (?!this|these)|(?:w )?${BOOK})`, "iu");
const OTHER_BOOK_BEFORE = new RegExp(String.raw`${BOOK}\p{L}*,? (?:on |na )?\(?$|#? ?\d+, $`, "iu");

const PART = String.raw`sections?|chapter|rules?|(?:pod)?rozdzia\p{L}+|sekcj\p{L}+|zasad\p{L}+|część|części`;
const NAME_CUE = new RegExp(
  String.raw`(?<!\p{L})(?:(see(?: also)?|refer to|(?:described|explained|detailed) (?:in|under)|patrz|zobacz|zob\.|por\.)(?: też| także)?:? (?:the )?(?:(?:${PART})(?: on| for)?:? )?|(?:${PART}):? |the )["„“'‘«]?(?=\p{L})`,
  "giu",
);
const NAMED_PART = /^["”'’»]? (?:section|chapter)(?!\p{L})/iu;
const NAME_END =
  /^(?:["”'’»]|[.,;:)]|$| (?:[-–—(]|(?:rules?|on page|below|above|for|na stronie|poniżej|powyżej)(?!\p{L})))/iu;
const POINTING_WORD = /^(?:other|next|previous|following|first|last|same)$/;
const CONTENTS_ENTRY = /^(?:[\d.]+ )?(.{3,120}?)\.? … \d{1,4}$/;
const LONGEST_NAME = 8;
/** In characters: how near to a page's number a rule's name must stand to say which of the page's rules is meant. */
const NAME_REACH = 80;

/** Numbers that point to sections, and not to versions, pictures or distances. */
function byNumber(text: string, { sections, chapterNumbers }: ReferenceTargets, inTable: boolean): FoundReference[] {
  const found: FoundReference[] = [];
  for (const { 0: section, index: from } of text.matchAll(NUMBER)) {
    const isWhole = !section.includes(".");
    const id = sections.has(section) ? undefined : chapterNumbers.get(section);
    const isKnown = sections.has(section) || id !== undefined;
    const to = from + section.length;
    if (isWhole && !isKnown) continue;
    const [before, after] = [text.slice(Math.max(0, from - 24), from), text.slice(to, to + 16)];
    if (UNIT.test(after)) continue;
    const last = found.at(-1);
    const listed = !!last && from - last.to < 12 && JOINED.test(text.slice(last.to, from));
    const bracketed = /(?:[([]|\p{L}[,”"] )$/u.test(before) && /^[)\]]/.test(after) && sections.size > 0;
    const familiar = isKnown && !inTable && !/(?:\b(?:of|at|is|o|po)|wynosi|[=+]) $/.test(before);
    const isCited = isWhole
      ? WHOLE_SECTION_WORD.test(before) || (section.length === 3 && (listed || REFERENCE_WORD.test(before)))
      : REFERENCE_WORD.test(before) || listed || ((bracketed || familiar) && !OTHER_NUMBER_WORD.test(before));
    if (isCited) found.push(id ? { from, to, id } : { from, to, section });
  }
  return found;
}

function byPage(text: string, targets: ReferenceTargets): FoundReference[] {
  return [...text.matchAll(PAGE)].flatMap(({ 0: words, 1: page = "", index: from }) => {
    const to = from + words.length;
    const [before, after] = [text.slice(Math.max(0, from - NAME_REACH), from), text.slice(to, to + NAME_REACH)];
    if (OTHER_BOOK_AFTER.test(after) || OTHER_BOOK_BEFORE.test(before)) return [];
    const id = targets.onPage(page, `${before.split(/[.!?] (?=\p{Lu})/u).at(-1)} ${after.split(/[.!?;)]/)[0]}`);
    return id ? [{ from, to, id }] : [];
  });
}

/** A title after "see", or before "section". "See" is also what models do, so the name must stand out or end the phrase. */
function byName(value: Styled, { names }: ReferenceTargets): FoundReference[] {
  const { text } = value;
  return [...text.matchAll(NAME_CUE)].flatMap(({ 0: cue, 1: verb, index }) => {
    const from = index + cue.length;
    const ahead = text.slice(from, from + 120);
    const isQuoted = /\S$/.test(cue);
    if (/^the /i.test(cue) && !/ (?:section|chapter)/i.test(ahead)) return [];
    const ends = [...ahead.matchAll(/[\p{L}\d]+/gu)].slice(0, LONGEST_NAME).map((word) => word.index + word[0].length);
    for (const end of ends.reverse()) {
      const [name, after] = [ahead.slice(0, end), ahead.slice(end)];
      const id = /[.;()]/.test(name) ? undefined : names.get(nameKey(name));
      if (!id || POINTING_WORD.test(name)) continue;
      const standsOut = isQuoted || /^\p{Lu}/u.test(name) || hasStyle(slice(value, from, from + 1), BOLD | ITALIC);
      const isTold = verb
        ? standsOut || /^\p{Lu}/u.test(verb) || text[index - 1] === "("
        : !/^the /i.test(cue) && (isQuoted || (standsOut && !/^rule/i.test(cue)));
      return NAMED_PART.test(after) || (isTold && NAME_END.test(after)) ? [{ from, to: from + end, id }] : [];
    }
    return [];
  });
}

function byContentsEntry(text: string, { names }: ReferenceTargets): FoundReference[] {
  const [, name = ""] = CONTENTS_ENTRY.exec(text) ?? [];
  const id = name && names.get(nameKey(name));
  return id ? [{ from: text.indexOf(name), to: text.indexOf(name) + name.length, id }] : [];
}

/** The references of a text whose targets are sure, in its order. */
export function findReferences(value: Styled, targets: ReferenceTargets, inTable: boolean): FoundReference[] {
  let reached = 0;
  return [
    ...byNumber(value.text, targets, inTable),
    ...byPage(value.text, targets),
    ...byName(value, targets),
    ...byContentsEntry(value.text, targets),
  ]
    .sort((first, second) => first.from - second.from)
    .filter(({ from, to }) => {
      if (from < reached) return false;
      reached = to;
      return true;
    });
}
