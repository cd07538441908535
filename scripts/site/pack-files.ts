import type { Boot } from "#core/model/boot.ts";
import { type Catalog, catalogEntryOf, type Pack, packFile } from "#core/model/pack.ts";
import { hashOf, type SiteFiles } from "./files.ts";

export interface PackFiles {
  catalog: Catalog;
  catalogFile: string;
  packs: Pack[];
  files: SiteFiles;
}

/** Lays out all of a site's content: two files a pack, and the catalog. */
export function packFiles(assembled: { pack: Pack; index: unknown }[]): PackFiles {
  const catalog: Catalog = { pl: [], en: [] };
  const files: SiteFiles = new Map();
  for (const { pack, index } of assembled) {
    catalog[pack.language].push(catalogEntryOf(pack));
    files.set(packFile(pack.game.id, pack.language, pack.hash, "text"), JSON.stringify(pack));
    files.set(packFile(pack.game.id, pack.language, pack.hash, "index"), JSON.stringify(index));
  }
  const catalogJson = JSON.stringify(catalog);
  const catalogFile = `packs/catalog.${hashOf([catalogJson])}.json`;
  files.set(catalogFile, catalogJson);
  return { catalog, catalogFile, packs: assembled.map(({ pack }) => pack), files };
}

export function bootPacks(packs: Pack[]): Boot["packs"] {
  return packs.map(({ game, language, hash }) => ({ game: game.id, language, hash }));
}
