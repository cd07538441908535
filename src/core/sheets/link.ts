import { gameRefOf, ID_PATTERN } from "#core/model/addresses.ts";
import { SHEET_LIMITS, type SheetDesign, type SheetItem } from "#core/records/saved-sheet.ts";
import { pageSetupSchema, sheetItemSchema } from "#core/records/schemas.ts";
import { DEFAULT_SETUP } from "./default-sheet.ts";
import { itemKey } from "./items.ts";

const LINK_FORMAT = "1";
const MAX_LINK_LENGTH = 50_000;
const ITEM_SEPARATOR = "_";

export interface SharedSheet {
  design: SheetDesign;
  /** How many items the link does not carry, or carries in a form that cannot be used. */
  leftOut: number;
}

export interface LinkedSheet extends SharedSheet {
  /** The link has lost its end, as messengers do to long ones, so an unknown number of items is missing. */
  isCut: boolean;
}

/** What a link can carry: an imported game is on one device only. */
export function sharedPart(design: SheetDesign): SharedSheet {
  const items = design.items.filter(({ game }) => !gameRefOf(game).imported);
  return { design: { ...design, items }, leftOut: design.items.length - items.length };
}

/** The part of a link after its `#`. */
export function fragmentOf(design: SheetDesign): string {
  const { title, setup, items } = sharedPart(design).design;
  const list = items.map(itemKey).join(ITEM_SEPARATOR);
  return new URLSearchParams({
    sheet: LINK_FORMAT,
    length: String(list.length),
    title,
    setup: [setup.paper, setup.orientation, setup.columns, setup.pages].filter(Boolean).join("."),
    items: list,
  }).toString();
}

function itemOf(key: string): SheetItem[] {
  const [kind, game = "", name, detail] = key.split(".");
  const { data } = sheetItemSchema.safeParse({
    kind,
    game,
    rule: name,
    sheet: name,
    section: detail,
    table: Number(detail),
  });
  return data && ID_PATTERN.test(game) ? [data] : [];
}

/** Whether a fragment was meant as a sheet, however little of it is left. */
export function isSheetFragment(fragment: string): boolean {
  return fragment.includes("=") || (fragment.length > 1 && "#sheet".startsWith(fragment));
}

/** Undefined when the fragment is no sheet that this release can read. */
export function readFragment(fragment: string): LinkedSheet | undefined {
  if (fragment.length > MAX_LINK_LENGTH) return undefined;
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (fields.get("sheet") !== LINK_FORMAT) return undefined;
  const [paper, orientation, columns, pages] = (fields.get("setup") ?? "").split(".");
  const setup = pageSetupSchema.safeParse({
    paper,
    orientation,
    columns: Number(columns),
    pages: pages ? Number(pages) : undefined,
  });
  const list = fields.get("items") ?? "";
  // Links from the first release do not give the length of their list.
  const isCut = list === "" || list.length < Number(fields.get("length"));
  // What is left of a cut item may name another rule, as "ruch" does when it is left of "ruch-po-drodze".
  const whole = list.split(ITEM_SEPARATOR).slice(0, isCut ? -1 : undefined);
  const keys = [...new Set(whole.filter(Boolean))];
  const distinct = new Map(keys.flatMap(itemOf).map((item) => [itemKey(item), item]));
  const items = [...distinct.values()].slice(0, SHEET_LIMITS.items);
  const title = (fields.get("title") ?? "").slice(0, SHEET_LIMITS.title);
  return { design: { title, setup: setup.data ?? DEFAULT_SETUP, items }, leftOut: keys.length - items.length, isCut };
}
