import { inlineText, passagesOf } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { fold } from "#core/text/fold.ts";
import { append } from "#core/text/group.ts";
import { isIgnored } from "#core/text/stop-words.ts";
import { wordsOf } from "#core/text/words.ts";

const ABBREVIATION = /\((\p{Lu}\p{L}{1,4})\)/gu;
const LONGEST_NAME = 60;
const OTHER_NAME =
  /(\p{L}{3,30})[ ,]{1,2}\(?(?:also (?:called|known as)|a\.k\.a\.|zwan\p{L}{1,3} (?:też|także|również|dalej)|inaczej:) [„“"]?(\p{L}{2,30}(?: \p{L}{2,30})?)[”"]?[),.]/gu;
const DEFINED =
  /^(\p{Lu}[\p{L}’'-]{1,25}(?: [\p{L}’'-]{1,25}){0,3})(?: \(\p{L}{1,5}\))?(?::| [-–—]| means| oznacza| to jest) \S/u;
const INDEX_ENTRY = /^(\p{L}[\p{L} ’'-]{1,50}?)[\s,.:…]{1,200}(\d[\d.,;\s–-]{0,60})$/u;
const FEWEST_INDEX_ENTRIES = 8;

/** The name that a text opens by defining, as in "Ford: a crossing…". */
export function definedName(text: string): string | undefined {
  return DEFINED.exec(text)?.[1];
}

/** The words just before an abbreviation, if it is made of their initials or of one word's letters. */
function spelledOut(before: string, abbreviation: string): string | undefined {
  const letters = fold(abbreviation);
  const words = wordsOf(before).filter(({ text }) => !isIgnored(fold(text)));
  const last = words.slice(-letters.length);
  if (last.map(({ text }) => fold(text)[0]).join("") === letters) return before.slice(last[0]?.start).trim();
  const word = words.at(-1)?.text ?? "";
  return word.length > letters.length && new RegExp(`^${[...letters].join(".*?")}`).test(fold(word)) ? word : undefined;
}

const linesOf = (rule: Rule): string[] => passagesOf(rule.body).map(({ cells }) => cells.map(inlineText).join(" "));

/** The pairs of names that a book gives for one thing: "Action Points (AP)", "a ford (also called a crossing)". */
export function namePairsIn(rules: Rule[]): [string, string][] {
  const pairs = new Map<string, [string, string]>();
  for (const line of rules.flatMap((rule) => [rule.title, ...linesOf(rule)])) {
    for (const { 1: short = "", index } of line.matchAll(ABBREVIATION)) {
      const long = spelledOut(line.slice(Math.max(0, index - LONGEST_NAME), index), short);
      if (long) pairs.set(fold(`${long} ${short}`), [long, short]);
    }
    for (const [, name = "", other = ""] of line.matchAll(OTHER_NAME))
      pairs.set(fold(`${name} ${other}`), [name, other]);
  }
  return [...pairs.values()];
}

/** The entries of a rule that is the book's index or contents: lines of a few words and their sections or pages. */
export function indexEntriesIn(rule: Rule): { name: string; places: string[] }[] {
  const lines = linesOf(rule);
  const entries = lines.flatMap((line) => {
    const [, name, places] = INDEX_ENTRY.exec(line) ?? [];
    return name ? [{ name, places: places?.match(/\d+(?:\.\d+)*/g) ?? [] }] : [];
  });
  // A table of prices has the same shape, so the title must say that this is an index.
  const isTitled = /^(?:index|indeks|skorowidz|(?:table of )?contents|spis tresci)\b/.test(fold(rule.title));
  return isTitled && entries.length >= FEWEST_INDEX_ENTRIES ? entries : [];
}

/** By rule id, the names under which the book's index lists it. On a page, that is the rules that have the name. */
export function indexedNames(rules: Rule[]): Map<string, string[]> {
  const names = new Map<string, string[]>();
  const entries = rules.flatMap((rule) => indexEntriesIn(rule).map((entry) => ({ ...entry, index: rule })));
  if (entries.length === 0) return names;
  const bySection = new Map<string, Rule[]>();
  const byPage = new Map<string, { rule: Rule; text: string }[]>();
  for (const rule of rules) {
    const text = fold([rule.title, ...linesOf(rule)].join(" "));
    for (const section of rule.sections) append(bySection, section, rule);
    for (const page of rule.printedPages ?? rule.pages ?? []) append(byPage, String(page), { rule, text });
  }
  for (const { name, places, index } of entries) {
    const listed = places.flatMap((place) =>
      place.includes(".")
        ? (bySection.get(place) ?? [])
        : (byPage.get(place) ?? []).filter(({ text }) => text.includes(fold(name))).map(({ rule }) => rule),
    );
    for (const rule of listed) if (rule !== index && rule.document === index.document) append(names, rule.id, name);
  }
  return names;
}
