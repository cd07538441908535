import { RESERVED_RULE_IDS } from "#core/model/addresses.ts";
import type { Draft, DraftChunk, DraftPlace } from "#core/model/draft.ts";
import type { DocumentKind } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import type { DocumentText } from "./document-text.ts";
import { idGiver } from "./ids.ts";
import { splitEntries } from "./split-entries.ts";
import { findRules } from "./structure/find-rules.ts";
import { blocksOf } from "./write/blocks.ts";
import { pictureStore } from "./write/pictures.ts";
import { referenceTargets } from "./write/reference-targets.ts";

/** Writes the rules of a document's text as a draft. `name` is its title if it has none of its own. */
export function draftOf(document: DocumentText, name: string, language: Language, givenKind?: DocumentKind): Draft {
  const { title, rules, leftOut, undecidedRed } = findRules(document, name, language, givenKind);
  const chapterId = idGiver([], "chapter");
  const found = new Set(rules.map(({ chapter }) => chapter));
  const chapters = new Map(
    [...found].map((chapter) => [chapter, { id: chapterId(chapter.title), title: chapter.title }]),
  );
  const ruleId = idGiver(RESERVED_RULE_IDS, "rule");
  const named = rules.map((rule) => ({ ...rule, id: ruleId(rule.title) }));
  const kind = givenKind ?? (/errat/i.test(`${name} ${title}`) ? "errata" : undefined);
  // The pages that errata and rulings cite are those of their book.
  const citesOwnPages = kind !== "errata" && kind !== "rulings" && !/\bfaq\b/i.test(`${name} ${title}`);
  const targets = referenceTargets(named, citesOwnPages ? document.printedPages : new Map());
  const tally = { tables: 0, links: 0 };
  const pictures = pictureStore(document.pictures, language);
  const hasPages = document.lines.some(({ page, box }) => page > 1 || box);
  const placed = <Each extends DraftPlace>(each: Each): Each => (hasPages ? each : { ...each, pages: [] });
  const written = named.map(
    (rule): DraftChunk => ({
      id: rule.id,
      title: rule.title,
      sections: rule.sections,
      chapter: chapters.get(rule.chapter)?.id ?? "",
      heading: placed(rule.heading),
      body: blocksOf(rule.pieces, { targets, own: rule, pictures, tally }).map(placed),
      doubts: rule.doubts,
    }),
  );
  const chunks = citesOwnPages ? written : written.flatMap((chunk) => splitEntries(chunk, ruleId));
  const doubtCount = chunks.reduce((sum, chunk) => sum + chunk.doubts.length, 0);
  const summary = {
    chunks: chunks.length,
    ...tally,
    pictures: pictures.files.length,
    doubts: doubtCount,
    skippedPages: document.skippedPages,
    repairs: document.repairs,
    leftOut: [...document.leftOut, ...leftOut],
    undecidedRed,
  };
  const printedPages = Object.fromEntries(document.printedPages);
  return {
    title,
    language,
    kind,
    chapters: [...chapters.values()],
    chunks,
    pictures: pictures.files,
    printedPages,
    summary,
  };
}
