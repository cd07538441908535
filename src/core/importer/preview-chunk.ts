import { compileGame } from "#core/compiler/compile-game.ts";
import { CONTENT_FORMAT } from "#core/compiler/game-info.ts";
import type { DraftChunk } from "#core/model/draft.ts";
import type { Language } from "#core/model/language.ts";
import type { PackText } from "#core/model/pack.ts";
import { inlineText } from "#core/model/passages.ts";
import type { CompiledPicture } from "#core/model/picture.ts";
import type { PictureFile, Problem, SourceFile } from "#core/model/source.ts";
import type { Block, Inline } from "#core/model/tree.ts";
import { rewriteBlocks } from "#core/model/walk.ts";
import { chunkErratum } from "./draft-files.ts";
import { editChunk } from "./edit-chunk.ts";
import { chunkMarkdown } from "./write/markdown.ts";

export interface PreviewRequest {
  chunk: DraftChunk;
  /** Markdown to take the place of the chunk's text. */
  typed?: string;
  language: Language;
  /** The rules that a link may lead to. */
  ruleIds: string[];
  pictures: PictureFile[];
  /** The game's other files that a rule's text may name, such as conflicts.yaml. */
  files: SourceFile[];
}

export interface ChunkPreview {
  /** The chunk's text as the player edits it. */
  markdown: string;
  /** The chunk's body with what was typed. */
  body: DraftChunk["body"];
  /** The text in force, and the wordings that the document withdraws. */
  text: Block[];
  earlier: Block[];
  /** A game of this one rule, which its marks and drawings need around them. */
  pack: PackText;
  pictures: CompiledPicture[];
  /** Their lines count from the top of `markdown`. */
  problems: Problem[];
}

/** The other rules are not compiled, so a reference leaves its words. */
function unlinked(inline: Inline): Inline[] {
  if (typeof inline === "string") return [inline];
  if (inline.type === "link") return inline.children;
  return [inline.type === "section" ? inlineText([inline]) : inline];
}

/** Compiles one chunk as saving would, in a time that does not grow with the rest of its game. */
export function previewChunk({ chunk, typed, language, ruleIds, pictures, files }: PreviewRequest): ChunkPreview {
  const [edited = chunk] = typed === undefined ? [] : editChunk([chunk], chunk.id, typed);
  const markdown = typed ?? chunkMarkdown(chunk);
  const erratum = chunkErratum(edited);
  const head = ["---", `title: ${JSON.stringify(chunk.title || "?")}`, erratum ? `erratum: ${erratum}` : "", "---"];
  const path = `${language}/${chunk.id}.md`;
  const words = new Set([markdown, ...files.map(({ text }) => text)].join(" ").match(/[a-z\d-]+/g));
  const named = ruleIds.filter((id) => id !== chunk.id && words.has(id));
  const compiled = compileGame({
    id: "preview",
    pictures,
    files: [
      {
        path: "game.yaml",
        text: JSON.stringify({ format: CONTENT_FORMAT, language, title: "?", document: { title: "?" } }),
      },
      { path, text: [...head, markdown].join("\n") },
      ...[...new Set(named)].map((id) => ({ path: `${language}/${id}.md`, text: `---\ntitle: "${id}"\n---\n` })),
      ...files,
    ],
  });
  const pack = compiled.languages.find(({ text }) => text.language === language)?.text as PackText;
  const { body = [], changes = [] } = pack.rules.find(({ id }) => id === chunk.id) ?? {};
  const earlier = changes.flatMap(({ wordings }) => wordings[0]?.text ?? []);
  return {
    markdown,
    body: edited.body,
    text: rewriteBlocks(body, { inline: unlinked }),
    earlier: rewriteBlocks(earlier, { inline: unlinked }),
    pack,
    pictures: compiled.pictures,
    problems: compiled.problems
      .filter(({ file, code }) => file === `preview/${path}` && code !== "reserved-id")
      .map((problem) => ({ ...problem, line: Math.max(1, problem.line - head.length) })),
  };
}
