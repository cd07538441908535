import type { CompiledContent } from "#cli/content/compile-content.ts";
import { formatProblems } from "#cli/content/problems.ts";
import { type Catalog, catalogEntryOf, type Pack, packFile } from "#core/model/pack.ts";
import { pictureAddress } from "#core/model/picture.ts";
import type { Boot } from "#site/boot.ts";
import { hashOf, type SiteFiles } from "./files.ts";

export interface PackFiles {
  catalog: Catalog;
  catalogFile: string;
  packs: Pack[];
  files: SiteFiles;
}

/** Lays out all of a site's content: two files a pack, the pictures and the catalog. Throws all of its problems at once. */
export function packFiles({ problems, games }: CompiledContent, folder: string): PackFiles {
  if (problems.length > 0) throw new Error(`nothing was built.\n\n${formatProblems(problems, folder)}`);
  const assembled = games.flatMap((game) => game.packs);
  const catalog: Catalog = { pl: [], en: [] };
  const files: SiteFiles = new Map();
  for (const { pack, index } of assembled) {
    catalog[pack.language].push(catalogEntryOf(pack));
    files.set(packFile(pack.game.id, pack.language, pack.hash, "text"), JSON.stringify(pack));
    files.set(packFile(pack.game.id, pack.language, pack.hash, "index"), JSON.stringify(index));
  }
  for (const { file, bytes } of games.flatMap((game) => game.pictures))
    files.set(pictureAddress(file), Buffer.from(bytes));
  const catalogJson = JSON.stringify(catalog);
  const catalogFile = `packs/catalog.${hashOf([catalogJson])}.json`;
  files.set(catalogFile, catalogJson);
  return { catalog, catalogFile, packs: assembled.map(({ pack }) => pack), files };
}

export function bootPacks(packs: Pack[]): Boot["packs"] {
  return packs.map(({ game, language, hash }) => ({ game: game.id, language, hash }));
}
