import type { PageSetup } from "#core/records/saved-sheet.ts";
import { largestType, TYPE_SIZES } from "#core/sheets/fit.ts";
import { entriesToRemove, packInto } from "#core/sheets/packing.ts";
import { paginate, paginateEvenly, type Room, type SheetPage } from "#core/sheets/paginate.ts";
import { PAGE_MARGIN, paperSize } from "#core/sheets/paper.ts";
import { buildColumn } from "./build-column.ts";
import { all, box, copyOf, heightOnScreen, widthOnScreen } from "./dom.ts";
import { flowOf, type MeasuredItem, measureFlow } from "./measure.ts";
import { sizePictures } from "./pictures.ts";

export interface Layout {
  pages: number;
  /** In points. */
  size: number;
  /** The entries stand in another order than the player's, which did not fit. */
  isReordered?: boolean;
  /** Set when the sheet cannot fit the pages asked for: the places of entries without which it would, if any can stay. */
  toRemove?: number[];
}

const PIXELS_PER_MILLIMETRE = 96 / 25.4;
/** Pixels. */
const COLUMN_GAP = 16;
const BAND_GAP = 10;
/** Browsers round the paper's size, and a page that is one pixel too tall prints a blank one after it. */
const SLACK = 3;

const FONTS = ['400 1em "Fira Sans"', 'italic 400 1em "Fira Sans"', '600 1em "Fira Sans"', '600 1em "Literata"'];

/** A font that fails to load is as missing on paper as on screen, so layout goes on without it. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
}

/** The empty margin boxes keep the browser's own date and address off the sheet. */
export function pageRule(setup: PageSetup): string {
  const { width, height } = paperSize(setup);
  const boxes = '@top-left { content: "" } @bottom-right { content: "" }';
  const rule = `{ size: ${width}mm ${height}mm; margin: ${PAGE_MARGIN}mm; ${boxes} }`;
  // The unnamed page serves browsers that take a size but no page's name.
  return `@page ${rule} @page sheet ${rule}`;
}

function setLengths(target: HTMLElement, setup: PageSetup): void {
  const { width, height } = paperSize(setup);
  const lengths = {
    width: width * PIXELS_PER_MILLIMETRE,
    height: height * PIXELS_PER_MILLIMETRE,
    margin: PAGE_MARGIN * PIXELS_PER_MILLIMETRE,
    slack: SLACK,
    "column-gap": COLUMN_GAP,
    "band-gap": BAND_GAP,
  };
  for (const [name, length] of Object.entries(lengths)) target.style.setProperty(`--${name}`, String(length));
}

function bodyOf(page: HTMLElement): HTMLElement {
  return page.querySelector(".sheet-body") as HTMLElement;
}

function numbered(blank: HTMLElement, number: number, count: number): HTMLElement {
  const page = copyOf(blank);
  page.querySelector(".sheet-number")?.append(`${number}/${count}`);
  return page;
}

function buildPages(blank: HTMLElement, pages: SheetPage[], pieces: MeasuredItem[], size: number): HTMLElement[] {
  return pages.map((bands, place) => {
    const page = numbered(blank, place + 1, pages.length);
    const columnsOf = (band: SheetPage[number]): HTMLElement[] =>
      band.map(({ from, to }) => buildColumn(pieces.slice(from, to), pieces[from - 1]));
    bodyOf(page).style.fontSize = `${size}pt`;
    bodyOf(page).append(...bands.map((band) => box("sheet-band", ...columnsOf(band))));
    return box("sheet-paper", page);
  });
}

/** Cuts the endless `source` page into pages of the paper's size, which replace whatever `target` holds. */
export function layOutSheet(source: HTMLElement, target: HTMLElement, setup: PageSetup): Layout {
  setLengths(target, setup);
  const blank = copyOf(source);
  bodyOf(blank).replaceChildren();
  const sample = numbered(blank, 88, 88);
  const stage = target.appendChild(box("sheet-stage", sample));
  const page = widthOnScreen(bodyOf(sample));
  const column = Math.floor((page - COLUMN_GAP * (setup.columns - 1)) / setup.columns);
  const room: Room = { height: heightOnScreen(bodyOf(sample)), columns: setup.columns, bandGap: BAND_GAP };

  const flow = flowOf(bodyOf(source));
  sizePictures(flow, room.height);
  const piecesAt = (size: number): MeasuredItem[] => {
    const copy = copyOf(flow);
    stage.replaceChildren(copy);
    return measureFlow(copy, size, { column, page }, room.height);
  };
  const wanted = setup.pages;
  const size = wanted ? largestType((tried) => paginate(piecesAt(tried), room).length <= wanted) : TYPE_SIZES.usual;
  const measured = piecesAt(size);
  const packing = wanted ? packInto(measured, room, wanted) : undefined;
  const pieces = packing?.units ?? measured;
  const packed = paginate(pieces, room);
  const pages = packed.length === wanted ? paginateEvenly(pieces, room) : packed;
  const toRemove = wanted && !packing ? entriesToRemove(measured, room, wanted) : undefined;
  target.replaceChildren(...buildPages(blank, pages, pieces, size));
  return { pages: pages.length, size, isReordered: packing?.isReordered, toRemove };
}

/** Puts a new title on pages that are laid out. False when it takes other room than the last, so they must be cut again. */
export function retitlePages(target: HTMLElement, title: string): boolean {
  const titles = all(target, ".sheet-title");
  const heightBefore = titles[0]?.offsetHeight;
  for (const element of titles) element.textContent = title;
  return titles[0]?.offsetHeight === heightBefore;
}
