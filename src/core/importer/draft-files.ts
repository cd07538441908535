import type { BlockContent } from "mdast";
import { stringify } from "yaml";
import { CONTENT_FORMAT } from "#core/compiler/game-info.ts";
import { MAX_LINES, MAX_MARKDOWN_LENGTH } from "#core/compiler/limits.ts";
import { ID_PATTERN, RESERVED_RULE_IDS } from "#core/model/addresses.ts";
import type { Draft, DraftChunk, DraftDoubt } from "#core/model/draft.ts";
import { NO_PLACE, placeOfChunk } from "#core/model/draft-places.ts";
import { nodesOfChunk, relinked } from "#core/model/draft-tree.ts";
import type { Language } from "#core/model/language.ts";
import type { ErratumKind } from "#core/model/rule.ts";
import type { PictureFile, SourceFile } from "#core/model/source.ts";
import { idGiver } from "./ids.ts";
import { tidy } from "./line.ts";
import { PHRASES } from "./phrases.ts";
import { styled } from "./styled.ts";
import { container } from "./write/blocks.ts";
import { chunkMarkdown, toMarkdown } from "./write/markdown.ts";

interface WrittenChunk {
  chunk: DraftChunk;
  markdown: string;
}

const yaml = (value: unknown): string => stringify(value, { lineWidth: 0 });
const oneLine = (text: string): string => tidy(styled(text.replaceAll("\t", " "))).text;

export function doubtSentences(doubts: DraftDoubt[], language: Language): string[] {
  return [...new Set(doubts.map(({ kind }) => kind))].map((kind) => {
    const texts = doubts.flatMap((doubt) => (doubt.kind === kind && "text" in doubt ? [doubt.text] : []));
    return `${PHRASES[language].doubts[kind]} ${texts.join(", ")}`.trim();
  });
}

export function chunkErratum({ body }: DraftChunk): ErratumKind | undefined {
  const names = body.flatMap(({ nodes }) => nodes.map((node) => (node.type === "containerDirective" ? node.name : "")));
  if (!names.some((name) => ["now", "added", "removed"].includes(name))) return undefined;
  return (["removed", "added"] as const).find((kind) => names.every((name) => name === kind)) ?? "changed";
}

const listOf = (values: unknown[]): string =>
  `[${values.map((value) => (Array.isArray(value) ? listOf(value) : JSON.stringify(value))).join(", ")}]`;

/** The fields of a rule's front matter that say where it is printed. An empty one is left out. */
export function placeFields(chunk: DraftChunk, printed: Draft["printedPages"]): Record<string, unknown[]> {
  const { pages, boxes } = placeOfChunk(chunk);
  const numbers = pages.map((page) => printed[page] ?? String(page));
  const printedPages = numbers.join() === pages.join() ? [] : numbers;
  return { pages, printedPages, boxes };
}

/** Each list on one line, so that it does not push the text off an editor's screen. */
function placeFacts(chunk: DraftChunk, printed: Draft["printedPages"]): string {
  return Object.entries(placeFields(chunk, printed))
    .map(([name, values]) => (values.length > 0 ? `${name}: ${listOf(values)}\n` : ""))
    .join("");
}

function ruleText({ chunk, markdown }: WrittenChunk, order: number, { language, printedPages }: Draft): string {
  const phrases = PHRASES[language];
  const erratum = chunkErratum(chunk);
  const sentences = [...(markdown ? [] : [phrases.headingOnly]), ...doubtSentences(chunk.doubts, language)];
  const notes = sentences.map((value): BlockContent => ({ type: "paragraph", children: [{ type: "text", value }] }));
  const note = notes.length > 0 ? toMarkdown([container("note", notes)]) : "";
  const facts = [
    yaml({ title: oneLine(chunk.title) || phrases.untitled }),
    `sections: ${JSON.stringify([...new Set(chunk.sections)])}\n`,
    yaml({ chapter: chunk.chapter, order, erratum }),
    placeFacts(chunk, printedPages),
  ];
  return `---\n${facts.join("")}---\n\n${[markdown, note].filter(Boolean).join("\n\n")}\n`;
}

/** A chunk that was merged into more than a file may hold is halved between its blocks, until the parts fit. */
function withinLimit(chunk: DraftChunk): WrittenChunk[] {
  const markdown = chunkMarkdown(chunk);
  const fits = markdown.length < MAX_MARKDOWN_LENGTH * 0.8 && markdown.split("\n").length < MAX_LINES * 0.8;
  if (fits || chunk.body.length < 2) return [{ chunk, markdown }];
  const half = Math.ceil(chunk.body.length / 2);
  return [
    { ...chunk, body: chunk.body.slice(0, half) },
    { ...chunk, body: chunk.body.slice(half), heading: NO_PLACE, doubts: [] },
  ].flatMap(withinLimit);
}

function writtenParts(chunk: DraftChunk): WrittenChunk[] {
  return withinLimit(chunk).map((part, index) =>
    index === 0 ? part : { ...part, chunk: { ...part.chunk, title: `${chunk.title} (${index + 1})` } },
  );
}

function shownPictures({ chunks, pictures }: Draft): PictureFile[] {
  const addresses = new Set<string | null | undefined>();
  for (const node of pictures.length > 0 ? chunks.flatMap(nodesOfChunk) : []) {
    if (node.type === "image") addresses.add(node.url);
    if (node.type === "textDirective") addresses.add(node.attributes?.picture);
  }
  return pictures.filter(({ path }) => addresses.has(`../${path}`));
}

/** The game folder for a draft, also one whose chunks were renamed, merged or dropped. */
export function draftFiles(draft: Draft): { files: SourceFile[]; pictures: PictureFile[] } {
  const { title, language, chapters, chunks, summary } = draft;
  const name = oneLine(title) || PHRASES[language].untitled;
  const used = new Set(chunks.map(({ chapter }) => chapter));
  const game = {
    format: CONTENT_FORMAT,
    language,
    wording: "official",
    title: name,
    document: { title: name, kind: draft.kind, date: draft.date, file: draft.file },
    notice: summary.skippedPages.length > 0 ? PHRASES[language].skipped(summary.skippedPages) : undefined,
    chapters: chapters.filter(({ id }) => used.has(id)).map(({ id, title }) => ({ id, title: oneLine(title) || name })),
  };
  const free = new Set(
    chunks.map(({ id }) => id).filter((id) => ID_PATTERN.test(id) && !RESERVED_RULE_IDS.includes(id)),
  );
  const freshId = idGiver([...RESERVED_RULE_IDS, ...free], "rule");
  const orders = new Map<string, number>();
  const linked = relinked(chunks, (id) => (free.has(id) ? id : undefined));
  const rules = linked.flatMap(writtenParts).map((written) => {
    const { chunk } = written;
    const order = (orders.get(chunk.chapter) ?? 0) + 1;
    orders.set(chunk.chapter, order);
    const id = free.delete(chunk.id) ? chunk.id : freshId(chunk.id);
    return { path: `${language}/${id}.md`, text: ruleText(written, order, draft) };
  });
  return { files: [{ path: "game.yaml", text: yaml(game) }, ...rules], pictures: shownPictures(draft) };
}
