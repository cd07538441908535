import { gameKey, gameRefOf, ID_PATTERN } from "#core/model/addresses.ts";
import { gameWithToken } from "#core/records/game-identity.ts";
import type { GameIdentity, ImportedGame } from "#core/records/imported-game.ts";
import { SHEET_LIMITS, type SheetDesign, type SheetItem } from "#core/records/saved-sheet.ts";
import { pageSetupSchema, sheetItemSchema } from "#core/records/schemas.ts";
import { DEFAULT_SETUP } from "./default-sheet.ts";
import { itemKey } from "./items.ts";

const LINK_FORMAT = "1";
const MAX_LINK_LENGTH = 50_000;
const ITEM_SEPARATOR = "_";

type StoredGame = Pick<ImportedGame, "id" | "identity" | "updatedAt">;

export interface SharedSheet {
  design: SheetDesign;
  /** How many items the link does not carry, or carries in a form that cannot be used. */
  leftOut: number;
}

export interface LinkedSheet extends SharedSheet {
  /** The link has lost its end, as messengers do to long ones, so an unknown number of items is missing. */
  isCut: boolean;
  /** The imported games that it names, each with the id that it has for the sender. */
  games: GameIdentity[];
}

/** The part of a link after its `#`. `games` are the device's imported games. */
export function fragmentOf({ title, setup, items }: SheetDesign, games: StoredGame[] = []): string {
  const tokens = games.flatMap(({ id, identity }) =>
    identity && items.some(({ game }) => game === gameKey({ id, imported: true })) ? `${id}.${identity.token}` : [],
  );
  const list = items.map(itemKey).join(ITEM_SEPARATOR);
  return new URLSearchParams({
    sheet: LINK_FORMAT,
    length: String(list.length),
    title,
    setup: [setup.paper, setup.orientation, setup.columns, setup.pages].filter(Boolean).join("."),
    ...(tokens.length > 0 && { games: tokens.join(ITEM_SEPARATOR) }),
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
  return data && ID_PATTERN.test(gameRefOf(game).id) ? [data] : [];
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
  const games = (fields.get("games")?.split(ITEM_SEPARATOR) ?? []).map((named) => {
    const [id = "", token = ""] = named.split(".");
    return { id, token };
  });
  const design = { title, setup: setup.data ?? DEFAULT_SETUP, items };
  return { design, leftOut: keys.length - items.length, isCut, games };
}

/** A link's items under the keys that their games have here. An unrelated game with the same id gives none of its rules. */
export function itemsOnDevice({ design, games: named }: LinkedSheet, games: StoredGame[]): SheetItem[] {
  const homes = new Map(named.map((game) => [gameKey({ id: game.id, imported: true }), gameWithToken(games, game)]));
  return design.items.flatMap((item) => {
    const home = homes.get(item.game);
    if (home) return { ...item, game: gameKey({ id: home.id, imported: true }) };
    return homes.has(item.game) ? [] : item;
  });
}
