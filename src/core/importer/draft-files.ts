import type { BlockContent } from "mdast";
import { stringify } from "yaml";
import { MAX_MARKDOWN_LENGTH } from "#core/compiler/limits.ts";
import { ID_PATTERN, RESERVED_RULE_IDS } from "#core/model/addresses.ts";
import type { Doubt, Draft, DraftChunk } from "#core/model/draft.ts";
import type { Language } from "#core/model/language.ts";
import type { ErratumKind } from "#core/model/rule.ts";
import type { SourceFile } from "#core/model/source.ts";
import { idGiver } from "./ids.ts";
import { tidy } from "./line.ts";
import { PHRASES } from "./phrases.ts";
import { styled } from "./styled.ts";
import { container } from "./write/blocks.ts";
import { toMarkdown } from "./write/markdown.ts";

const yaml = (value: unknown): string => stringify(value, { lineWidth: 0 });
const oneLine = (text: string): string => tidy(styled(text.replaceAll("\t", " "))).text;

export function doubtSentences(doubts: Doubt[], language: Language): string[] {
  return [...new Set(doubts.map(({ kind }) => kind))].map((kind) => {
    const texts = doubts.flatMap((doubt) => (doubt.kind === kind && "text" in doubt ? [doubt.text] : []));
    return `${PHRASES[language].doubts[kind]} ${texts.join(", ")}`.trim();
  });
}

/** The document's own colons are escaped, so a line of three can only be a block of ours. */
function erratumOf(body: string): ErratumKind | undefined {
  const only = (name: string): boolean =>
    body.replace(new RegExp(`^:::${name}\\n[^]*?\\n:::$`, "gm"), "").trim() === "";
  if (!/^:::(?:now|added|removed)$/m.test(body)) return undefined;
  return only("removed") ? "removed" : only("added") ? "added" : "changed";
}

function ruleText(chunk: DraftChunk, order: number, language: Language): string {
  const phrases = PHRASES[language];
  const erratum = erratumOf(chunk.body);
  const sentences = [...(chunk.body.trim() ? [] : [phrases.headingOnly]), ...doubtSentences(chunk.doubts, language)];
  const notes = sentences.map((value): BlockContent => ({ type: "paragraph", children: [{ type: "text", value }] }));
  const note = notes.length > 0 ? toMarkdown([container("note", notes)]) : "";
  const facts = [
    yaml({ title: oneLine(chunk.title) || phrases.untitled }),
    `sections: ${JSON.stringify([...new Set(chunk.sections)])}\n`,
    yaml({ chapter: chunk.chapter, order, erratum }),
  ];
  return `---\n${facts.join("")}---\n\n${[chunk.body.trim(), note].filter(Boolean).join("\n\n")}\n`;
}

/** Chunks that were merged into more than a file may hold are parted again, between blocks. */
function withinLimit(chunk: DraftChunk): DraftChunk[] {
  if (chunk.body.length < MAX_MARKDOWN_LENGTH * 0.9) return [chunk];
  const bodies = [""];
  for (const [block] of chunk.body.matchAll(/^(?::::now\n.*?\n:::\n\n)?:::\w+\n.*?\n:::$|^\S.*?(?=\n\n\S|(?!.))/gms)) {
    if ((bodies.at(-1)?.length ?? 0) + block.length > MAX_MARKDOWN_LENGTH / 2) bodies.push("");
    bodies[bodies.length - 1] += `${block}\n\n`;
  }
  return bodies
    .filter(Boolean)
    .map((body, index) =>
      index === 0 ? { ...chunk, body } : { ...chunk, body, title: `${chunk.title} (${index + 1})`, doubts: [] },
    );
}

/** The game folder for a draft, also one whose chunks were renamed, merged or dropped. */
export function draftFiles({ title, language, chapters, chunks, summary }: Draft): SourceFile[] {
  const name = oneLine(title) || PHRASES[language].untitled;
  const used = new Set(chunks.map(({ chapter }) => chapter));
  const game = {
    format: 1,
    language,
    wording: "official",
    title: name,
    document: { title: name },
    notice: summary.skippedPages.length > 0 ? PHRASES[language].skipped(summary.skippedPages) : undefined,
    chapters: chapters.filter(({ id }) => used.has(id)).map(({ id, title }) => ({ id, title: oneLine(title) || name })),
  };
  const free = new Set(
    chunks.map(({ id }) => id).filter((id) => ID_PATTERN.test(id) && !RESERVED_RULE_IDS.includes(id)),
  );
  const freshId = idGiver([...RESERVED_RULE_IDS, ...free], "rule");
  const orders = new Map<string, number>();
  const rules = chunks.flatMap(withinLimit).map((chunk) => {
    const order = (orders.get(chunk.chapter) ?? 0) + 1;
    orders.set(chunk.chapter, order);
    const id = free.delete(chunk.id) ? chunk.id : freshId(chunk.id);
    return { path: `${language}/${id}.md`, text: ruleText(chunk, order, language) };
  });
  return [{ path: "game.yaml", text: yaml(game) }, ...rules];
}
