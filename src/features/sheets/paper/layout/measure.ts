import type { OwnedItem } from "#core/sheets/packing.ts";
import type { FlowItem } from "#core/sheets/paginate.ts";
import { all, copyOf, heightOnScreen } from "./dom.ts";
import { sizeEntries, type Widths } from "./size-tables.ts";
import { splitTall } from "./split.ts";

export interface MeasuredItem extends OwnedItem {
  element: HTMLElement;
}

const PIECES = "p:not(.sheet-continued), h2, h3, h4, figure, tbody > tr, table:not(:has(tbody > tr))";
const LEADS = "h2, h3, h4, .label, .sheet-caption, .diff-heading";

/** Shares of a column's height. A paragraph past the first is cut; a table or entry under the others stays whole. */
const TALL_PARAGRAPH = 0.4;
const SHORT_TABLE = 0.4;
const SHORT_ENTRY = 0.18;

/** Characters that stay on one line, as a die's range must. */
const SHORT_CELL = 5;

/** A copy of the sheet's text that is fit for cutting: list items know their numbers, and tables do not scroll. */
export function flowOf(body: HTMLElement): HTMLElement {
  const flow = copyOf(body);
  flow.className = "sheet-flow";
  for (const scroller of all(flow, ".table")) scroller.replaceWith(...scroller.children);
  for (const cell of all(flow, "td")) cell.classList.toggle("sheet-short", cell.textContent.length <= SHORT_CELL);
  for (const list of all<HTMLOListElement>(flow, "ol")) {
    all<HTMLLIElement>(list, ":scope > li").forEach((item, place) => {
      if (!item.hasAttribute("value")) item.value = list.start + place;
    });
  }
  return flow;
}

function repeatedAbove(element: HTMLElement): number {
  const entry = element.closest(".sheet-entry");
  const title = element.matches(".sheet-continued + *")
    ? 0
    : heightOnScreen(entry?.querySelector(":scope > .sheet-continued"));
  return title + (element.matches("tr + tr") ? heightOnScreen(element.closest("table")?.tHead) : 0);
}

function marginAbove(element: HTMLElement): number {
  return Number.parseFloat(getComputedStyle(element.closest(".sheet-entry") ?? element).marginTop);
}

function holdOf(element: HTMLElement, previous: HTMLElement | undefined, height: number): FlowItem["hold"] {
  const shared = (selector: string): Element | undefined => {
    const around = element.closest(selector);
    return around && previous && around.contains(previous) ? around : undefined;
  };
  if (element.matches(".sheet-remark")) return "loose";
  const [entry, table] = [shared(".sheet-entry"), shared("table")];
  if (!entry || !previous) return "none";
  if (previous.matches(LEADS)) return "firm";
  // A ruling is read before the text that it changes, so they stay in one column where they can.
  if (previous.closest(".notice-ruling")) return "loose";
  const isLastLine = element.parentElement === entry && !element.nextElementSibling;
  if (isLastLine || heightOnScreen(entry) < SHORT_ENTRY * height) return "loose";
  if (!table) return previous.textContent.endsWith(":") ? "loose" : "none";
  const strandsOneRow = !previous.previousElementSibling || !element.nextElementSibling;
  return strandsOneRow || heightOnScreen(table) < SHORT_TABLE * height ? "loose" : "none";
}

/** Sets the flow, which must be in the document, at a type size and measures its pieces. */
export function measureFlow(flow: HTMLElement, size: number, widths: Widths, height: number): MeasuredItem[] {
  flow.style.fontSize = `${size}pt`;
  sizeEntries(flow, size, widths);
  splitTall(all(flow, "p:not(.sheet-continued), h2, h3, h4, tbody > tr"), (piece) => {
    if (!piece.matches("tr")) return TALL_PARAGRAPH * height;
    // A row is cut only when no column could take it under its headings.
    const headings = 2 * heightOnScreen(piece.closest(".sheet-entry")?.querySelector("h2"));
    return Math.max(TALL_PARAGRAPH * height, height - headings - heightOnScreen(piece.closest("table")?.tHead));
  });
  let lastBottom = 0;
  return all(flow, PIECES).map((element, place, elements) => {
    const { bottom } = element.getBoundingClientRect();
    const { top } = (
      element.matches("tr:first-child") ? (element.closest("table") as Element) : element
    ).getBoundingClientRect();
    const gap = top - lastBottom;
    lastBottom = bottom;
    return {
      element,
      height: bottom - top,
      // Nothing stands above the first entry, but packing may move it down.
      gap: place === 0 ? marginAbove(element) : gap,
      repeat: repeatedAbove(element),
      hold: holdOf(element, elements[place - 1], height),
      wide: element.closest("[data-wide]") !== null,
      owners: element.closest<HTMLElement>("[data-owners]")?.dataset.owners?.split(" ").map(Number) ?? [],
    };
  });
}
