import type { Language } from "./language.ts";

export const ID_PATTERN = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/** Words that follow a game in an address, now or in reserve. No rule may take one as its id. */
export const RESERVED_RULE_IDS: readonly string[] = [
  "changes",
  "chapter",
  "conflicts",
  "editions",
  "errata",
  "glossary",
  "notes",
  "print",
  "search",
  "sheets",
  "tools",
];

/** Words that follow the language in an address, now or in reserve. No game may take one as its id. */
export const RESERVED_GAME_IDS: readonly string[] = [
  "about",
  "backup",
  "changes",
  "library",
  "notes",
  "print",
  "search",
  "settings",
  "sheets",
  "status",
];

/** A bundled game, or one imported on the device. The two may share an id. */
export interface GameRef {
  id: string;
  imported: boolean;
}

/** Names a game wherever something is stored for it, and is its place in an address. */
export function gameKey({ id, imported }: GameRef): string {
  return imported ? `library/${id}` : id;
}

export function gameRefOf(key: string): GameRef {
  const id = key.replace(/^library\//, "");
  return { id, imported: id !== key };
}

/** An address below the site's base path, always with its closing slash. */
export function address(language: Language, ...segments: string[]): string {
  return `/${[language, ...segments].join("/")}/`;
}

/** The address of a search on a game's first screen or the home page. */
export function searchAddress(page: string, query: string): string {
  return `${page}?${new URLSearchParams({ q: query })}`;
}
