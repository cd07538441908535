import { DOTTED, OTHER_NUMBER_WORD, REFERENCE_WORD, UNIT } from "#core/importer/structure/section-numbers.ts";

const CANDIDATE = new RegExp(
  String.raw`(?<=^|[ ([§])(?:${DOTTED}|(?<=(?:ozdzia\p{L}{1,3}|hapter|§) ?)\d{1,3}(?![\p{L}\d]|[.,]\d))(?!\{)`,
  "gu",
);
const JOINED = /^\]?(?:,| i| oraz| lub| and| or| do| to| ?[-–]) ?\[?$/;

/** Finds the numbers in a text that point to sections, and not to versions, pictures or distances. */
export function findReferences(
  text: string,
  known: ReadonlySet<string>,
  inTable: boolean,
): { section: string; index: number }[] {
  const found: { section: string; index: number }[] = [];
  for (const { 0: section, index } of text.matchAll(CANDIDATE)) {
    const before = text.slice(Math.max(0, index - 24), index);
    const after = text.slice(index + section.length, index + section.length + 16);
    if (UNIT.test(after) || (!section.includes(".") && !known.has(section))) continue;
    const last = found.at(-1);
    const listed =
      !!last && index - last.index < 24 && JOINED.test(text.slice(last.index + last.section.length, index));
    const bracketed = /(?:[([]|\p{L}[,”"] )$/u.test(before) && /^[)\]]/.test(after) && known.size > 0;
    const familiar = known.has(section) && !inTable && !/(?:\b(?:of|at|is|o|po)|wynosi|[=+]) $/.test(before);
    if (REFERENCE_WORD.test(before) || listed || ((bracketed || familiar) && !OTHER_NUMBER_WORD.test(before)))
      found.push({ section, index });
  }
  return found;
}
