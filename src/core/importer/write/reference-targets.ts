import type { FoundRule } from "#core/importer/structure/rules.ts";
import { slugOf } from "#core/text/fold.ts";
import { append, groupBy } from "#core/text/group.ts";

/** All that a document's references can point to. Values are the ids of chunks. */
export interface ReferenceTargets {
  sections: ReadonlySet<string>;
  /** A chapter's number leads to its first chunk, also where no chunk has that number. */
  chapterNumbers: ReadonlyMap<string, string>;
  /** By their keys, the titles that only one chapter, rule or subheading has. */
  names: ReadonlyMap<string, string>;
  /** The chunk that the words around a page's printed number mean, if that is sure. */
  onPage(printed: string, around: string): string | undefined;
}

type NamedRule = FoundRule & { id: string };

export function nameKey(name: string): string {
  return slugOf(name.replace(/^(?:the |\d+\. )/i, "").replaceAll("&", " and "));
}

const subheadingsOf = ({ pieces }: FoundRule): string[] =>
  pieces.filter(({ kind }) => kind === "heading").map(({ text }) => text);

/** A name that two headings of the same standing share leads nowhere. Chapters stand over rules, and those over subheadings. */
function namesOf(rules: NamedRule[], openers: NamedRule[]): Map<string, string> {
  const standings = [
    rules.flatMap((rule) => subheadingsOf(rule).map((name) => ({ name, id: rule.id }))),
    rules.flatMap(({ names, id }) => names.map((name) => ({ name, id }))),
    openers.flatMap(({ chapter, id }) => (chapter.isPrinted ? [{ name: chapter.title, id }] : [])),
  ];
  const names = new Map<string, string>();
  for (const standing of standings) {
    for (const [key, namesakes] of groupBy(standing, ({ name }) => nameKey(name))) {
      const [id, other] = new Set(namesakes.map((each) => each.id));
      if (id && !other && key.length > 2) names.set(key, id);
      else names.delete(key);
    }
  }
  return names;
}

/** `printedPages` is empty for a document whose page numbers are those of another book. */
export function referenceTargets(rules: NamedRule[], printedPages: ReadonlyMap<number, string>): ReferenceTargets {
  const openers = rules.filter(({ chapter }, index) => chapter !== rules[index - 1]?.chapter);
  const opensChapter = new Set(openers);
  const rulesOnPage = new Map<number, NamedRule[]>();
  for (const rule of rules) {
    const pages = [rule.heading, ...rule.pieces.map(({ place }) => place)].flatMap((place) => place.pages);
    for (const page of new Set(pages)) append(rulesOnPage, page, rule);
  }
  const pagesByNumber = groupBy(printedPages.keys(), (page) => printedPages.get(page));

  const onPage = (printed: string, around: string): string | undefined => {
    const [page, other] = pagesByNumber.get(printed) ?? [];
    if (page === undefined || other !== undefined) return undefined;
    const there = rulesOnPage.get(page) ?? [];
    const words = `-${nameKey(around)}-`;
    const [best, second] = there
      .map((rule) => {
        const opened = opensChapter.has(rule) ? [rule.chapter.title] : [];
        const keys = [...opened, ...rule.names, ...subheadingsOf(rule)].map(nameKey);
        const named = keys.filter((key) => key.length > 2 && words.includes(`-${key}-`));
        return { id: rule.id, length: Math.max(0, ...named.map(({ length }) => length)) };
      })
      .sort((one, another) => another.length - one.length);
    if (best && (!second || best.length > second.length)) return best.id;
    // A page that opens a chapter is cited for that chapter.
    const [first] = there;
    return best?.length === 0 && first && opensChapter.has(first) && first.heading.pages[0] === page
      ? first.id
      : undefined;
  };

  const numbered = openers.flatMap(({ chapter: { number }, id }) =>
    number ? [number, `${number}.0`].map((each) => ({ number: each, id })) : [],
  );
  const chapterNumbers = new Map<string, string>();
  for (const [number, [only, other]] of groupBy(numbered, (each) => each.number))
    if (only && !other) chapterNumbers.set(number, only.id);
  const sections = new Set(rules.flatMap((rule) => rule.sections));
  return { sections, chapterNumbers, names: namesOf(rules, openers), onPage };
}
