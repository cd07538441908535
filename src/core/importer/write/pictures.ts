import type { BlockContent, Image, PhrasingContent, Text } from "mdast";
import { contentHash } from "#core/compiler/content-hash.ts";
import { PHRASES } from "#core/importer/phrases.ts";
import { type FoundPicture, PICTURE_MARK, pictureIndex } from "#core/importer/picture-marks.ts";
import type { Language } from "#core/model/language.ts";
import { MAX_PICTURE_BYTES, MAX_PICTURES, MAX_PICTURES_BYTES } from "#core/model/picture.ts";
import type { PictureFile } from "#core/model/source.ts";

/** Turns picture marks into nodes, and gathers the files that those show. */
export interface PictureStore {
  files: PictureFile[];
  /** The address of a mark's file, as a rule gives it. */
  address(mark: string): string | undefined;
  /** A picture in a sentence or a cell. */
  inline(mark: string): PhrasingContent;
  /** The pictures whose marks are in a text, each on its own. */
  blocks(marks: string): BlockContent[];
}

const NAME_LETTERS = { diagram: "", table: "t", icon: "i", word: "u" };

const oneLine = (text = ""): string => text.replace(PICTURE_MARK, "").replace(/\s+/g, " ").trim();

/** Files are named by page and count, as in `p12-1.webp`. Equal pictures share a file. */
export function pictureStore(pictures: FoundPicture[], language: Language): PictureStore {
  const files: PictureFile[] = [];
  const paths = new Map<string, string>();
  let stored = 0;
  const counts = new Map<string, number>();

  const address = (mark: string): string | undefined => {
    const picture = pictures[pictureIndex(mark)];
    if (!picture?.file) return undefined;
    const { bytes, extension } = picture.file;
    const hash = contentHash(bytes);
    if (!paths.has(hash)) {
      const isFull = files.length >= MAX_PICTURES || stored + bytes.length > MAX_PICTURES_BYTES;
      if (isFull || bytes.length > MAX_PICTURE_BYTES) return undefined;
      stored += bytes.length;
      const stem = `${picture.place ? `p${picture.place.page}` : "picture"}-${NAME_LETTERS[picture.kind]}`;
      counts.set(stem, (counts.get(stem) ?? 0) + 1);
      const path = `pictures/${stem}${counts.get(stem)}.${extension}`;
      paths.set(hash, path);
      files.push({ path, bytes });
    }
    return `../${paths.get(hash)}`;
  };

  const inline = (mark: string): PhrasingContent => {
    const { labels, caption, isMissing, file } = pictures[pictureIndex(mark)] ?? {};
    const url = address(mark);
    const words: Text = { type: "text", value: oneLine(`${caption ?? ""} ${labels ?? ""}`) };
    const attributes = { why: PHRASES[language][file ? "picturesFull" : "missingPicture"] };
    if (isMissing || (file && !url))
      return { type: "textDirective", name: "gap", attributes, children: words.value ? [words] : [] };
    if (!url) return words;
    return { type: "image", url, alt: oneLine(labels), title: oneLine(caption) || undefined } satisfies Image;
  };

  const blocks = (marks: string): BlockContent[] =>
    (marks.match(PICTURE_MARK) ?? [])
      .map(inline)
      .filter((node) => node.type !== "text" || node.value !== "")
      .map((node) => ({ type: "paragraph", children: [node] }));

  return { files, address, inline, blocks };
}
