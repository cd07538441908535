import type { DraftChunk } from "#core/model/draft.ts";
import { slugOf } from "#core/text/fold.ts";

/** An entry without a heading is titled by its own first words, which lie within this many characters. */
const OPENING_LENGTH = 400;

/** A chunk's body, under its title where that would otherwise be lost. */
function titledBody({ title, sections, body }: DraftChunk): string {
  if (slugOf(title) && slugOf(body.slice(0, OPENING_LENGTH)).includes(slugOf(title))) return body;
  const heading = `${sections.join(", ")} ${title}`.trim().replace(/[!-/:-@[-`{-~]/g, "\\$&");
  return `## ${heading}\n\n${body}`.trim();
}

export function renamed(chunks: DraftChunk[], id: string, title: string): DraftChunk[] {
  return chunks.map((chunk) => (chunk.id === id ? { ...chunk, title } : chunk));
}

export function dropped(chunks: DraftChunk[], id: string): DraftChunk[] {
  return chunks.filter((chunk) => chunk.id !== id);
}

/** Joins a chunk to the one before it, which keeps its id and title. */
export function mergedUp(chunks: DraftChunk[], id: string): DraftChunk[] {
  const place = chunks.findIndex((chunk) => chunk.id === id);
  const [first, second] = [chunks[place - 1], chunks[place]];
  if (!first || !second) return chunks;
  return chunks.toSpliced(place - 1, 2, {
    ...first,
    sections: [...new Set([...first.sections, ...second.sections])],
    body: `${first.body}\n\n${titledBody(second)}`.trim(),
    doubts: [...first.doubts, ...second.doubts],
  });
}
