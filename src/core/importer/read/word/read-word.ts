import { ImportError } from "#core/importer/import-error.ts";
import type { LaidOut } from "#core/importer/layout/lay-out.ts";
import { groupLines, type SourceLine, tidy } from "#core/importer/line.ts";
import { type FoundPicture, pictureMark } from "#core/importer/picture-marks.ts";
import type { CanvasKit } from "#core/importer/read/canvas.ts";
import { ADDED, concat, join, REMOVED, replace, type Styled, split, styled, without } from "#core/importer/styled.ts";
import { IMPORT_LIMITS } from "#core/model/draft.ts";
import { type ArchivePart, openArchive, type Relation } from "./archive.ts";
import { readDrawing } from "./drawings.ts";
import { type Numbering, readNumbering } from "./numbering.ts";
import { type PictureFiles, pictureFiles } from "./picture-files.ts";
import { changesIn, paragraphText } from "./runs.ts";
import { readStyles, type WordStyles } from "./styles.ts";
import { shifted } from "./symbols.ts";
import { allCells, type TrackedElement, tableRows, tracked } from "./tables.ts";
import { child, findAll, type XmlElement } from "./xml.ts";

type Line = Omit<SourceLine, "number" | "page" | "full">;

/** One document while it is read. */
interface WordDocument {
  styles: WordStyles;
  numbering: Numbering;
  files: PictureFiles;
  /** By the name of the element that refers to a note, and the note's id. */
  notes: Map<string, { element: XmlElement; part: ArchivePart }>;
  pictures: FoundPicture[];
  icons: Map<string, string>;
  leftOut: string[];
  fields: boolean[];
  counts: { notes: number; asides: number };
}

/** Where blocks are read. Pictures, text boxes and notes wait in `after` for the end of their paragraph or table. */
interface Place {
  document: WordDocument;
  part: ArchivePart;
  after: Line[];
  inCell?: boolean;
}

/** Bullets, "1." and "a)" open items. Any other label, such as "4.2" or "§ 5", is left to be read as a rule's number. */
const ITEM_LABEL = /^(?:•|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)])$/;
const TYPED_LABEL = /^(?:[^\p{L}\d]|\(?(?:\d+(?:\.\d+)+[a-z]?\.?|(?:\d+|\p{L}|[IVXivx]+)[.):]))$/u;

const oneLine = (value: Styled): Styled => tidy(replace(value, /[\t\n]/g, () => " "));

function drawingText(element: XmlElement, style: number, place: Place): Styled {
  const { document, part, after } = place;
  const { pictureIds, textBoxes, hasShapes, description, isIcon } = readDrawing(element);
  const labels = oneLine(styled(description)).text;
  const gap = `[?] ${labels}`.trim();
  const marks = pictureIds.map((id) => {
    const path = part.relations.get(id)?.target ?? "";
    const file = document.files.get(path);
    if (!file) return gap;
    const known = isIcon && document.icons.get(path);
    if (known) return known;
    const mark = pictureMark(document.pictures.push({ kind: isIcon ? "icon" : "diagram", labels, file }) - 1);
    if (isIcon) document.icons.set(path, mark);
    return mark;
  });
  if (hasShapes) marks.push(gap);
  const standsInText = isIcon || place.inCell;
  if (!standsInText)
    for (const mark of marks)
      after.push({ ...styled(mark, style), gap: 1, role: mark === gap ? "paragraph" : "picture" });
  for (const box of textBoxes) after.push(...asideLines({ element: box, change: style & (ADDED | REMOVED) }, place));
  return styled(standsInText ? marks.join(" ") : "", style);
}

function noteText({ name, attributes }: XmlElement, style: number, { document, after }: Place): Styled {
  const key = `${name} ${attributes.id}`;
  const note = document.notes.get(key);
  if (!note) return styled("");
  // A note is read once, so that one which refers to itself comes to an end.
  document.notes.delete(key);
  const change = style & (ADDED | REMOVED);
  // A mark of the author's own is typed both after the reference and at the start of the note.
  const hasOwnMark = /^(?:1|true)$/.test(attributes.customMarkFollows ?? "");
  const mark = styled(hasOwnMark ? "" : shifted(String(++document.counts.notes), "superscript"), change);
  blockLines({ element: note.element, change }, { document, part: note.part, after: [] }).forEach((line, index) => {
    const text = index === 0 && !hasOwnMark ? join([mark, line], " ") : line;
    after.push({ ...line, ...text, gap: index === 0 ? 1 : 0, isFootnote: true });
  });
  return mark;
}

function asideLines(box: TrackedElement, { document, part }: Place): Line[] {
  const aside = ++document.counts.asides;
  return blockLines(box, { document, part, after: [] }).map((line) => ({ aside, ...line }));
}

/** All but the last of `joined` have had their ends deleted, so that together they are one paragraph. */
function paragraphLines(joined: TrackedElement[], place: Place): Line[] {
  const { document, part } = place;
  const parts = joined.map(({ element, change }) => {
    const format = document.styles.ofParagraph(child(element, "pPr"));
    const text = paragraphText(element, format, change, {
      styles: document.styles,
      fields: document.fields,
      part,
      drawing: (drawing, style) => drawingText(drawing, style, place),
      note: (reference, style) => noteText(reference, style, place),
    });
    return { format, text, end: change | endChange(element), isHidden: !!child(element, "pPr", "rPr", "vanish") };
  });
  const paragraphs = groupLines(parts, (_, [first]) => !!first && without(first.text, REMOVED).text.trim() !== "");
  return paragraphs.flatMap((group) => {
    const { format, text: opening, end, isHidden } = group[0] as (typeof parts)[number];
    const text = concat(group.map((each) => each.text));
    const isEmpty = text.text.trim() === "";
    if (isEmpty && isHidden) return [];
    const isDeleted = !!(end & REMOVED) && group.length === 1 && without(text, REMOVED).text.trim() === "";
    const label = document.numbering(format, isDeleted);
    if (isEmpty) return [];
    if (format.isContents) {
      document.leftOut.push(oneLine(text).text);
      return [];
    }
    const isItem = label && ITEM_LABEL.test(label.text);
    const labelled = label ? join([styled(label.text, isDeleted && !isItem ? REMOVED : 0), text], " ") : text;
    const type = { size: opening.size };
    if (format.heading !== undefined)
      return [{ ...oneLine(labelled), gap: 1, type, role: "heading", depth: format.heading }];
    if (isItem) return [{ ...oneLine(labelled), gap: 1, type, role: "item", depth: label.level }];
    const tag = format.isCaption ? "Caption" : undefined;
    return split(labelled, "\n")
      .map((line, index): Line => ({ ...tidy(line), gap: index === 0 ? 1 : 0, type, tag }))
      .filter((line) => line.text !== "");
  });
}

function endChange(paragraph: XmlElement): number {
  return changesIn(child(paragraph, "pPr", "rPr"));
}

function tableLines(table: TrackedElement, place: Place): Line[] {
  const cells = allCells(table);
  if (cells.length === 1) return cells.flatMap((cell) => asideLines(cell, place));
  const isHeading = (paragraph: XmlElement): boolean =>
    place.document.styles.ofParagraph(child(paragraph, "pPr")).heading !== undefined;
  // A table that only sets out the page holds whole sections or other tables.
  const holdsSections = cells.some(({ element }) => {
    const blocks = findAll(element, "p", "tbl");
    return blocks.some((block) => block.name === "tbl" || (blocks.length > 2 && isHeading(block)));
  });
  if (holdsSections) return cells.flatMap((cell) => blockLines(cell, { ...place, after: [] }));
  const rows = tableRows(table, (cell) => oneLine(join(blockLines(cell, { ...place, inCell: true }), " ")));
  return rows
    .filter((row) => row.some(({ text }) => text !== ""))
    .map((row, index) => ({ ...join(row, "\t"), gap: index === 0 ? 1 : 0, role: row.length > 1 ? "row" : undefined }));
}

function blockLines(holder: TrackedElement, place: Place): Line[] {
  const groups = groupLines(tracked(holder, "p", "tbl"), ({ element }, group) => {
    const above = (group.at(-1) as TrackedElement).element;
    return element.name === "p" && above.name === "p" && !!(endChange(above) & REMOVED);
  });
  return groups.flatMap((group) => {
    const [first] = group as [TrackedElement];
    const lines = first.element.name === "tbl" ? tableLines(first, place) : paragraphLines(group, place);
    return place.inCell ? lines : [...lines, ...place.after.splice(0)];
  });
}

/** Lines in a row with equally many tab stops are a table. Any other tab is a space. */
function withTabsRead(lines: Line[]): Line[] {
  const counted = lines.map((line) => {
    const cells = line.role
      ? []
      : split(line, "\t")
          .map(tidy)
          .filter(({ text }) => text !== "");
    const isLabelled = cells.length === 2 && TYPED_LABEL.test(cells[0]?.text ?? "");
    return { line, cells: cells.length < 2 || isLabelled ? [] : cells };
  });
  const groups = groupLines(counted, ({ cells }, [first]) => cells.length > 0 && cells.length === first?.cells.length);
  return groups.flatMap((group) =>
    group.map(({ line, cells }, index): Line => {
      if (group.length > 1) return { ...line, ...join(cells, "\t"), role: "row", gap: index === 0 ? 1 : 0 };
      return line.role === "row" ? line : { ...line, ...oneLine(line) };
    }),
  );
}

/** Reads a .docx file as Word shows it with its changes marked, or throws an `ImportError`. */
export async function readWord(bytes: Uint8Array, canvas?: CanvasKit): Promise<LaidOut> {
  const archive = openArchive(bytes);
  const related = (relations: Map<string, Relation>, wanted: string): ArchivePart | undefined => {
    const relation = [...relations.values()].find(({ kind }) => kind === wanted);
    return relation && archive.part(relation.target);
  };
  const main = related(archive.relationsOf(""), "officeDocument");
  const body = child(main?.root, "body");
  if (!main || !body) throw new ImportError({ code: "damaged-word" });

  const notes: WordDocument["notes"] = new Map();
  const parts = [main];
  for (const kind of ["footnote", "endnote"]) {
    const part = related(main.relations, `${kind}s`);
    if (!part) continue;
    parts.push(part);
    for (const element of part.root.children) notes.set(`${kind}Reference ${element.attributes.id}`, { element, part });
  }
  const styles = readStyles(related(main.relations, "styles")?.root);
  const document: WordDocument = {
    styles,
    numbering: readNumbering(related(main.relations, "numbering")?.root, styles),
    files: await pictureFiles(archive, parts, canvas),
    notes,
    pictures: [],
    icons: new Map(),
    leftOut: [],
    fields: [],
    counts: { notes: 0, asides: 0 },
  };
  const lines = withTabsRead(blockLines({ element: body, change: 0 }, { document, part: main, after: [] }));
  if (lines.reduce((sum, { text }) => sum + text.length, 0) > IMPORT_LIMITS.characters)
    throw new ImportError({ code: "too-much-text", limit: IMPORT_LIMITS.characters });
  return {
    lines: lines.map((line, index) => ({ ...line, number: index + 1, page: 1, full: false })),
    pictures: document.pictures,
    leftOut: document.leftOut,
    printedPages: new Map(),
  };
}
