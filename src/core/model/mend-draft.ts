import { slugOf } from "#core/text/fold.ts";
import type { DraftBlock, DraftChunk } from "./draft.ts";
import { NO_PLACE } from "./draft-places.ts";
import { chunkText, draftBlockText, relinked } from "./draft-tree.ts";

// Each mend takes a draft's chunks and gives new ones, so that the old list serves to undo it.

/** An entry without a heading is titled by its own first words, which lie within this many characters. */
const OPENING_LENGTH = 400;
const OPENING_WORDS = 8;
const LEADING_SECTIONS = /^(\d+(?:\.\d+)+[a-z]?(?:, \d+(?:\.\d+)+[a-z]?)*)\.? (?=\S)/;

export function renameChunk(chunks: DraftChunk[], id: string, title: string): DraftChunk[] {
  return chunks.map((chunk) => (chunk.id === id ? { ...chunk, title } : chunk));
}

/** Links to the chunk leave their words when the draft is saved. */
export function dropChunk(chunks: DraftChunk[], id: string): DraftChunk[] {
  return chunks.filter((chunk) => chunk.id !== id);
}

/** A chunk's body, under its title where that would otherwise be lost. */
function titledBody(chunk: DraftChunk): DraftBlock[] {
  const { title, sections, heading, body } = chunk;
  const value = `${sections.join(", ")} ${title}`.trim();
  const isLead = slugOf(title) && slugOf(chunkText(chunk).slice(0, OPENING_LENGTH)).startsWith(slugOf(title));
  if (isLead || !value) return body;
  return [{ ...heading, nodes: [{ type: "heading", depth: 2, children: [{ type: "text", value }] }] }, ...body];
}

/** Joins a chunk to the one before it, which keeps its id and title and takes over its links. */
export function mergeChunkUp(chunks: DraftChunk[], id: string): DraftChunk[] {
  const place = chunks.findIndex((chunk) => chunk.id === id);
  const [first, second] = [chunks[place - 1], chunks[place]];
  if (!first || !second) return chunks;
  const merged = chunks.toSpliced(place - 1, 2, {
    ...first,
    sections: [...new Set([...first.sections, ...second.sections])],
    body: [...first.body, ...titledBody(second)],
    doubts: [...first.doubts, ...second.doubts],
  });
  return relinked(merged, (target) => (target === id ? first.id : target));
}

function freeId(chunks: DraftChunk[], title: string): string {
  const taken = new Set(chunks.map(({ id }) => id));
  const slug = slugOf(title.slice(0, 50)) || "rule";
  let id = slug;
  for (let count = 2; taken.has(id); count++) id = `${slug}-${count}`;
  return id;
}

/**
 * Starts a new chunk at the block with the index `at`. A subheading there becomes its title, and gives it its section
 * numbers; otherwise it is titled by its first words.
 */
export function splitChunk(chunks: DraftChunk[], id: string, at: number): DraftChunk[] {
  const place = chunks.findIndex((chunk) => chunk.id === id);
  const chunk = chunks[place];
  const opening = chunk?.body[at];
  if (!chunk || !opening || at === 0) return chunks;
  const isHeading = opening.nodes[0]?.type === "heading";
  const text = draftBlockText(opening).trim();
  const [numbers = "", list] = (isHeading && LEADING_SECTIONS.exec(text)) || [];
  const words = text.split(/\s+/);
  const lead = words.slice(0, OPENING_WORDS).join(" ") + (words.length > OPENING_WORDS ? "…" : "");
  const title = (isHeading ? text.slice(numbers.length) : lead) || chunk.title;
  const own = list?.split(", ");
  const first = {
    ...chunk,
    body: chunk.body.slice(0, at),
    sections: chunk.sections.filter((each) => !own?.includes(each)),
  };
  const second: DraftChunk = {
    ...chunk,
    id: freeId(chunks, title),
    title,
    sections: own ?? chunk.sections,
    heading: isHeading ? { pages: opening.pages, boxes: opening.boxes } : NO_PLACE,
    body: chunk.body.slice(isHeading ? at + 1 : at),
  };
  return chunks.toSpliced(place, 1, first, second);
}
