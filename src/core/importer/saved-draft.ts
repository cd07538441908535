import { parseDocument } from "yaml";
import { documentFolderOf, type GameFile, sortFiles } from "#core/compiler/game-files.ts";
import { createProblemLog } from "#core/compiler/problem-log.ts";
import { RESERVED_RULE_IDS } from "#core/model/addresses.ts";
import type { DraftChunk, DraftPlace } from "#core/model/draft.ts";
import { NO_PLACE } from "#core/model/draft-places.ts";
import { relinked } from "#core/model/draft-tree.ts";
import type { GameDocument } from "#core/model/game.ts";
import { LANGUAGES } from "#core/model/language.ts";
import type { MendableDraft, Mends } from "#core/model/mending.ts";
import type { PackText } from "#core/model/pack.ts";
import type { SourceFile } from "#core/model/source.ts";
import { groupBy } from "#core/text/group.ts";
import { chunkErratum, placeFields } from "./draft-files.ts";
import { parseBlocks } from "./edit-chunk.ts";
import { withFields } from "./edit-yaml.ts";
import { idGiver } from "./ids.ts";
import { chunkMarkdown } from "./write/markdown.ts";

// A saved game is mended as a draft of one of its documents. Its files may have been written by hand or by an earlier
// release, so only what the player changed is written back, and every other field and file stays as it was.

const FRONT_MATTER = /^\s*---[ \t]*\n([\s\S]*?)\n---[ \t]*(?:\n|$)/;

function cutRuleFile({ text = "" }: Pick<GameFile, "text">): { facts: string; body: string } {
  const [head = "", facts = ""] = FRONT_MATTER.exec(text) ?? [];
  return { facts, body: text.slice(head.length) };
}

function ruleFilesOf(files: SourceFile[]): ReturnType<typeof sortFiles>["rules"] {
  return sortFiles(files, createProblemLog("game")).rules;
}

/** One document of a saved game as a draft. `pack` is the game's pack in that document's language. */
export function savedDraft(files: SourceFile[], pack: PackText, document: GameDocument): MendableDraft {
  const originals = ruleFilesOf(files)[document.language];
  const rules = pack.rules.filter((rule) => rule.document === document.id);
  const chunks = rules.map(({ id, title, sections, chapter, pages = [], boxes = [] }): DraftChunk => {
    // A file says only where the whole rule is printed, so each of its blocks takes that place.
    const place: DraftPlace = { pages, boxes };
    const { body } = cutRuleFile(originals.get(id) ?? { text: "" });
    const blocks = parseBlocks(body).map((nodes) => ({ ...place, nodes }));
    return { id, title, sections, chapter, heading: place, body: blocks, doubts: [] };
  });
  const used = new Set(chunks.map(({ chapter }) => chapter));
  return {
    title: pack.game.title,
    language: document.language,
    chapters: pack.game.chapters.filter(({ id }) => used.has(id)),
    chunks,
    pictures: [],
    printedPages: Object.fromEntries(
      rules.flatMap(({ pages = [], printedPages = [] }) => printedPages.map((printed, at) => [pages[at], printed])),
    ),
  };
}

/** What a rule's front matter says of a chunk. */
function factsOf(chunk: DraftChunk, { printedPages }: MendableDraft): Record<string, unknown> {
  return {
    title: chunk.title,
    sections: chunk.sections,
    erratum: chunkErratum(chunk),
    ...placeFields(chunk, printedPages),
  };
}

function changedFacts(before: Record<string, unknown>, after: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name])),
  );
}

function ruleFile(facts: string, body: string): string {
  return `---\n${facts.trimEnd()}\n---\n\n${body.trim()}\n`;
}

/** A rule that was split off stands at its neighbour's level and in its chapter, and has none of its other facts. */
function inheritedFacts(neighbour: GameFile): Record<string, unknown> {
  const { chapter, level, unmarkedChanges } = parseDocument(cutRuleFile(neighbour).facts).toJS() ?? {};
  return { chapter, level, unmarkedChanges };
}

const bodyOf = (markdown: string): DraftChunk["body"] => parseBlocks(markdown).map((nodes) => ({ ...NO_PLACE, nodes }));

/**
 * The game's files after the mends to `before`, which `savedDraft` gave. A rule whose text was changed loses its
 * translation, which would go on saying what the original no longer does.
 */
export function mendedFiles(files: SourceFile[], before: MendableDraft, { chunks, mergedInto }: Mends): SourceFile[] {
  const ruleFiles = ruleFilesOf(files);
  const originals = ruleFiles[before.language];
  const earlier = new Map(before.chunks.map((chunk) => [chunk.id, chunk]));
  const freshId = idGiver([...RESERVED_RULE_IDS, ...LANGUAGES.flatMap((each) => [...ruleFiles[each].keys()])], "rule");
  const savedIds = new Map(chunks.map(({ id }) => [id, earlier.has(id) ? id : freshId(id)]));
  const gone = new Set([...earlier.keys()].filter((id) => !savedIds.has(id)));
  const texts = new Map(files.map(({ path, text }) => [path, text]));

  const linkTarget = (id: string): string | undefined => {
    const isInAnotherDocument = !earlier.has(id) && LANGUAGES.some((each) => ruleFiles[each].has(id));
    const into = mergedInto.get(id);
    return isInAnotherDocument ? id : (savedIds.get(id) ?? (into && linkTarget(into)));
  };
  const textOf = (body: DraftChunk["body"]): string => {
    const chunk: DraftChunk = { id: "", title: "", sections: [], chapter: "", heading: NO_PLACE, body, doubts: [] };
    return chunkMarkdown(relinked([chunk], linkTarget)[0] ?? chunk);
  };
  const removeFiles = (id: string, keep?: GameFile): void => {
    for (const file of LANGUAGES.map((language) => ruleFiles[language].get(id)))
      if (file && file !== keep) texts.delete(file.path);
  };

  // A link to a rule that has gone may stand in any rule of the game, in either language.
  const relinkedBodies = new Map<GameFile, string>();
  for (const file of LANGUAGES.flatMap((language) => [...ruleFiles[language].values()])) {
    const { facts, body } = cutRuleFile(file);
    if (!body.match(/[a-z\d-]+(?=\.md)/g)?.some((id) => gone.has(id))) continue;
    const text = textOf(bodyOf(body));
    relinkedBodies.set(file, text);
    texts.set(file.path, ruleFile(facts, text));
  }
  for (const id of gone) removeFiles(id);

  const chaptersBefore = groupBy(before.chunks, ({ chapter }) => chapter);
  for (const [chapter, inChapter] of groupBy(chunks, (chunk) => chunk.chapter)) {
    // A rule without an order is placed by its section, so new rules and new sections need the order spelt out.
    const needsOrder = inChapter.some(({ id, sections }) => earlier.get(id)?.sections.join() !== sections.join());
    let neighbour = originals.get(chaptersBefore.get(chapter)?.[0]?.id ?? "") as GameFile;
    inChapter.forEach((chunk, place) => {
      const order = needsOrder ? { order: place + 1 } : {};
      const was = earlier.get(chunk.id);
      const file = was && originals.get(chunk.id);
      if (!was || !file) {
        const facts = withFields("title: new", { ...factsOf(chunk, before), ...inheritedFacts(neighbour), ...order });
        const path = `${documentFolderOf(neighbour.path)}${before.language}/${savedIds.get(chunk.id)}.md`;
        texts.set(path, ruleFile(facts, textOf(chunk.body)));
        return;
      }
      neighbour = file;
      const isReworded = chunk.body !== was.body && textOf(chunk.body) !== textOf(was.body);
      const fields = { ...(chunk !== was && changedFacts(factsOf(was, before), factsOf(chunk, before))), ...order };
      if (!isReworded && Object.keys(fields).length === 0) return;
      if (isReworded) removeFiles(chunk.id, file);
      const { facts, body } = cutRuleFile(file);
      const text = isReworded ? textOf(chunk.body) : (relinkedBodies.get(file) ?? body);
      texts.set(file.path, ruleFile(withFields(facts, fields), text));
    });
  }
  return [...texts].map(([path, text]) => ({ path, text }));
}

/** Carries the changes from `base` to `mended` over to `current`; undefined if those have changed one of the same files. */
export function rebasedFiles(
  base: SourceFile[],
  mended: SourceFile[],
  current: SourceFile[],
): SourceFile[] | undefined {
  const byPath = (files: SourceFile[]): Map<string, string> => new Map(files.map(({ path, text }) => [path, text]));
  const [old, ours, texts] = [byPath(base), byPath(mended), byPath(current)];
  for (const path of new Set([...old.keys(), ...ours.keys()])) {
    const text = ours.get(path);
    if (text === old.get(path) || text === texts.get(path)) continue;
    if (texts.get(path) !== old.get(path)) return undefined;
    if (text === undefined) texts.delete(path);
    else texts.set(path, text);
  }
  return [...texts].map(([path, text]) => ({ path, text }));
}
