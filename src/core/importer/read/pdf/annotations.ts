import { encloses } from "#core/importer/boxes.ts";
import type { Box, PageWord } from "#core/importer/read/page.ts";
import { ADDED, REMOVED, styled } from "#core/importer/styled.ts";
import { type Matrix, placed } from "./geometry.ts";
import type { PageReader } from "./page-reader.ts";
import { bodyOf } from "./painting.ts";
import type { Annotation, CorePage } from "./pdfjs.ts";
import { NO_LETTER } from "./typeface.ts";

/** A reader's own marks and notes, which are no part of the page. */
const IGNORED = ["Link", "Popup", "Text", "Highlight", "Underline", "Squiggly", "FileAttachment", "Sound", "Redact"];
const USUAL_SIZE = 10;

/** Text that an annotation holds but does not draw. */
export interface PageNote {
  text: string;
  box: Box;
  size: number;
  /** It belongs in a line of the page, at the box. */
  isInsertion: boolean;
}

function strikeQuads({ data }: Annotation, reader: PageReader, onPage: Matrix): void {
  const points = Array.from(data.quadPoints ?? []);
  const boxes = points.length === 0 ? [placed(data.rect, onPage)] : [];
  for (let at = 0; at < points.length; at += 8)
    boxes.push(placed([...points.slice(at, at + 2), ...points.slice(at + 6, at + 8)], onPage));
  for (const glyph of reader.painting.glyphs) {
    const { left, top, right, bottom } = bodyOf(glyph);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    if (boxes.some((box) => encloses(box, { left: x, top: y, right: x, bottom: y }))) glyph.style |= REMOVED;
  }
}

function undrawnText({ data, appearance }: Annotation): string {
  if (data.subtype === "Caret" || (data.subtype === "FreeText" && !appearance)) return data.contentsObj?.str ?? "";
  const isField = ["Tx", "Ch"].includes(data.fieldType ?? "") && !data.password;
  return isField ? [data.fieldValue ?? []].flat().join(", ") : "";
}

/** Adds what a page's annotations show to its painting, and gives the text that they only hold. */
export async function playAnnotations(page: CorePage, reader: PageReader, onPage: Matrix): Promise<PageNote[]> {
  const kinds = page.annotations.map((annotation) => page.xref.fetchIfRef(annotation)?.get?.("Subtype")?.name);
  if (kinds.every((kind) => IGNORED.includes(kind))) return [];
  const notes: PageNote[] = [];
  for (const annotation of await page._parsedAnnotations) {
    const { data, appearance, oc } = annotation;
    if (IGNORED.includes(data.subtype) || !annotation.mustBeViewed()) continue;
    if (oc && (await reader.isLayerOff(oc, null))) continue;
    const isInsertion = data.subtype === "Caret";
    const drawn = reader.painting.glyphs.length;
    if (data.subtype === "StrikeOut") strikeQuads(annotation, reader, onPage);
    else if (appearance && !isInsertion) await reader.playAppearance(appearance, data.rect);
    const text = reader.painting.glyphs.length > drawn ? "" : undrawnText(annotation).trim();
    const size = data.defaultAppearanceData?.fontSize || USUAL_SIZE;
    if (text) notes.push({ text, box: placed(data.rect, onPage), size, isInsertion });
  }
  return notes;
}

const wordsIn = (text: string): string[] =>
  text.split(/\s+/).flatMap((word) => word.replace(new RegExp(NO_LETTER, "gu"), "") || []);

/** The words take next to no room, at the end of the word that the caret follows, so the line keeps its order. */
function insertion({ text, box, size }: PageNote, words: PageWord[]): [at: number, words: PageWord[]] {
  const x = (box.left + box.right) / 2;
  const distance = ({ left, right, y, size }: PageWord): number =>
    Math.max(0, left - x, x - right) + Math.abs(y - size * 0.2 - (box.top + box.bottom) / 2) * 10;
  const nearest = words.reduce<PageWord | undefined>(
    (best, word) => (word.angle || (best && distance(best) <= distance(word)) ? best : word),
    undefined,
  );
  const isBefore = nearest !== undefined && x < (nearest.left + nearest.right) / 2;
  const added = wordsIn(text);
  const step = 0.5 / added.length;
  const start = nearest ? (isBefore ? nearest.left - 0.6 : nearest.right + 0.1) : x;
  const line = {
    y: nearest?.y ?? box.bottom,
    size: nearest?.size ?? size,
    font: nearest?.font,
    colour: nearest?.colour,
  };
  if (isBefore) nearest.spaced = true;
  return [
    nearest ? words.indexOf(nearest) + (isBefore ? 0 : 1) : words.length,
    added.map((word, index) => {
      const left = start + index * step;
      return { ...styled(word, ADDED), ...line, left, right: left + step, spaced: !/^[.,;:!?)]/.test(word) };
    }),
  ];
}

/** Sets the text in its box, in letters of an average width. */
function setInBox({ text, box, size }: PageNote): PageWord[] {
  let y = box.top;
  return text.split(/\r\n?|\n/).flatMap((line) => {
    let left = Number.POSITIVE_INFINITY;
    return wordsIn(line).map((word) => {
      const width = word.length * size * 0.45;
      if (left + width > box.right) [left, y] = [box.left, y + size * 1.15];
      const set = { ...styled(word), left, right: left + width, y, size, spaced: true };
      left += width + size * 0.25;
      return set;
    });
  });
}

export function withNotes(words: PageWord[], notes: PageNote[]): PageWord[] {
  return notes.reduce((all, note) => {
    const [at, added] = note.isInsertion ? insertion(note, all) : [all.length, setInBox(note)];
    return [...all.slice(0, at), ...added, ...all.slice(at)];
  }, words);
}
