import type { Language } from "#core/model/language.ts";

export const BOOT_ELEMENT_ID = "boot";

/** The page that answers every address once the app is installed. It holds no prerendered content. */
export const SHELL_FILE = "shell.html";

/** What the site build tells the app, inside each HTML page. The app's bundle itself knows no site. */
export interface Boot {
  /** The site's path on its host, with both slashes: `/` or `/zasady/`. */
  base: string;
  /** Names this build of the site: the app's version and a hash of everything in it. */
  version: string;
  catalogFile: string;
  /** The hashes and index files that spare this page the catalog: a prerendered page lists its own game only. */
  packs: { game: string; language: Language; hash: string; index?: string }[];
  /** The address whose content the page already holds. */
  prerendered?: string;
}

/** Sites on one origin share its storage, so everything a site stores is named after its base path. */
export function storageName(base: string, name: string): string {
  return `rozjemca:${base}:${name}`;
}
