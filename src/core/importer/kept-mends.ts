// A game remembers how each mended passage was first read. Where a new edition is read in the same way, the mend is made
// again. Where the edition has other words, they prevail, since a mend must not hide a new rule.

import * as z from "zod";
import { contentHash } from "#core/compiler/content-hash.ts";
import type { Draft, DraftChunk } from "#core/model/draft.ts";
import { placeOfChunk } from "#core/model/draft-places.ts";
import { chunkText, nodesOfChunk } from "#core/model/draft-tree.ts";
import type { Mends } from "#core/model/mending.ts";
import type { PictureFile, SourceFile } from "#core/model/source.ts";
import { idGiver } from "./ids.ts";
import { folderOfDocument, MENDS_FILE } from "./shelf.ts";

const MENDS_FORMAT = 1;

/** A passage that the player has renamed, edited, split, merged or dropped. */
export interface MendedPassage {
  /** The chunks that it was read as, each with a hash of its text. */
  read: { title: string; hash: string }[];
  /** The ids of the rules that it is now: none if it was dropped. */
  rules: string[];
}

const mendsPath = (document: string): string => folderOfDocument(document) + MENDS_FILE;

export function isMendsPath(path: string): boolean {
  return /(?:^|\/)\.mends\.json$/.test(path);
}

const mendsSchema = z.object({
  format: z.literal(MENDS_FORMAT),
  passages: z.array(
    z.object({ read: z.array(z.object({ title: z.string(), hash: z.string() })), rules: z.array(z.string()) }),
  ),
});

/** Checks a list of mends that comes from outside. */
export function areMendsSound(text: string): boolean {
  try {
    return mendsSchema.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}

export function readMends(files: SourceFile[], document: string): MendedPassage[] {
  const file = files.find(({ path }) => path === mendsPath(document));
  const record = file && JSON.parse(file.text);
  return record?.format === MENDS_FORMAT ? record.passages : [];
}

export function withMends(files: SourceFile[], document: string, passages: MendedPassage[]): SourceFile[] {
  const path = mendsPath(document);
  const others = files.filter((file) => file.path !== path);
  return passages.length > 0 ? [...others, { path, text: JSON.stringify({ format: MENDS_FORMAT, passages }) }] : others;
}

/** Saving adds the importer's doubts as a note and may space the text otherwise, so neither counts. */
function readingOf(chunk: DraftChunk): MendedPassage["read"][number] {
  const body = chunk.body.filter(({ nodes: [first] }) => first?.type !== "containerDirective" || first.name !== "note");
  return { title: chunk.title.trim(), hash: contentHash(chunkText({ ...chunk, body }).replace(/\s/g, "")) };
}

const keyOf = ({ title, hash }: MendedPassage["read"][number]): string => `${hash} ${title}`;

/** The mended passages of a document once its chunks have gone from `before` through `mends`. */
export function mendedPassages(known: MendedPassage[], before: DraftChunk[], mends: Mends): MendedPassage[] {
  const earlier = new Map(before.map((chunk) => [chunk.id, chunk]));
  const present = new Set(mends.chunks.map(({ id }) => id));
  const passages = structuredClone(known);
  const passageOf = (id: string): MendedPassage => {
    const found = passages.find(({ rules }) => rules.includes(id));
    if (found) return found;
    const chunk = earlier.get(id);
    const passage = { read: chunk ? [readingOf(chunk)] : [], rules: [id] };
    passages.push(passage);
    return passage;
  };
  const unite = (first: MendedPassage, second: MendedPassage): void => {
    if (first === second) return;
    first.read.push(...second.read.splice(0));
    first.rules.push(...second.rules.splice(0));
  };
  mends.chunks.forEach((chunk, place) => {
    const [was, previous] = [earlier.get(chunk.id), mends.chunks[place - 1]];
    if (!was && previous) unite(passageOf(previous.id), passageOf(chunk.id));
    else if (was && was !== chunk && keyOf(readingOf(was)) !== keyOf(readingOf(chunk))) passageOf(chunk.id);
  });
  const gone = new Set([...earlier.keys()].filter((id) => !present.has(id)));
  for (const id of gone) {
    const into = mends.mergedInto.get(id);
    unite(passageOf(into ?? id), passageOf(id));
  }
  return passages
    .filter(({ read }) => read.length > 0)
    .map(({ read, rules }) => ({ read, rules: rules.filter((id) => !gone.has(id)) }));
}

/** The new edition may have other pictures under the same names, so those that a mended chunk shows are named anew. */
function withOwnPictures(chunk: DraftChunk, pictures: PictureFile[], kept: PictureFile[]): DraftChunk {
  const moved = (address: string): string => {
    const picture = pictures.find(({ path }) => `../${path}` === address);
    if (!picture) return address;
    const path = picture.path.replace(/[^/]*(?=\.\w+$)/, contentHash(picture.bytes));
    kept.push({ ...picture, path });
    return `../${path}`;
  };
  const copy = structuredClone(chunk);
  for (const node of nodesOfChunk(copy)) {
    if (node.type === "image") node.url = moved(node.url);
    if (node.type === "textDirective" && node.attributes?.picture)
      node.attributes.picture = moved(node.attributes.picture);
  }
  return copy;
}

export interface CarriedMends {
  draft: Draft;
  kept: MendedPassage[];
  /** The titles of the mended passages that the new edition words otherwise, or lacks. */
  superseded: string[];
}

/** Makes a saved document's mends again in its new `edition`, whose chunks have their saved ids already. */
export function carryMends(
  passages: MendedPassage[],
  saved: Pick<Draft, "chunks" | "pictures">,
  edition: Draft,
): CarriedMends {
  const savedChunks = new Map(saved.chunks.map((chunk) => [chunk.id, chunk]));
  const unused = new Map(edition.chunks.map((chunk) => [chunk, keyOf(readingOf(chunk))]));
  const standIns = new Map<DraftChunk, DraftChunk[]>();
  const pictures = [...edition.pictures];
  const result: Omit<CarriedMends, "draft"> = { kept: [], superseded: [] };
  for (const passage of passages) {
    const mended = passage.rules.flatMap((id) => savedChunks.get(id) ?? []);
    const found = passage.read.flatMap((reading) => {
      const same = [...unused].filter(([, key]) => key === keyOf(reading)).map(([chunk]) => chunk);
      return same.find(({ id }) => passage.rules.includes(id)) ?? same[0] ?? [];
    });
    const [first] = found;
    if (first && new Set(found).size === passage.read.length) {
      const places = found.map(placeOfChunk);
      const place = { pages: places.flatMap(({ pages }) => pages), boxes: places.flatMap(({ boxes }) => boxes) };
      const placed = mended.map((chunk, index) => ({
        ...withOwnPictures(
          { ...chunk, body: chunk.body.map(({ nodes }) => ({ nodes, ...place })) },
          saved.pictures,
          pictures,
        ),
        chapter: first.chapter,
        heading: place,
        sections: index === 0 && found.length === 1 && first.sections.length > 0 ? first.sections : chunk.sections,
      }));
      for (const chunk of found) {
        unused.delete(chunk);
        standIns.set(chunk, chunk === first ? placed : []);
      }
      result.kept.push(passage);
      continue;
    }
    // A new title holds over new words too, as long as the edition's own title is the same.
    const [[reading, ...more], [only, ...rest]] = [passage.read, mended];
    const isRenamed = only && more.length + rest.length === 0 && readingOf(only).hash === reading?.hash;
    const heir = isRenamed && edition.chunks.find(({ id, title }) => id === only.id && title.trim() === reading.title);
    if (heir) {
      standIns.set(heir, [{ ...heir, title: only.title }]);
      result.kept.push({ ...passage, read: [readingOf(heir)] });
    } else if (only) result.superseded.push(only.title);
  }
  const mendedIds = new Set([...standIns.values()].flat().map(({ id }) => id));
  const freshId = idGiver([...mendedIds, ...edition.chunks.map(({ id }) => id)], "rule");
  const chunks = edition.chunks.flatMap(
    (chunk) => standIns.get(chunk) ?? (mendedIds.has(chunk.id) ? { ...chunk, id: freshId(chunk.id) } : chunk),
  );
  return {
    ...result,
    draft: { ...edition, chunks, pictures: [...new Map(pictures.map((each) => [each.path, each])).values()] },
  };
}
