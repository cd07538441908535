import type { CompiledContent } from "#cli/content/compile-content.ts";
import { formatProblems } from "#cli/content/problems.ts";
import { contentHash } from "#core/compiler/content-hash.ts";
import { type Catalog, catalogEntryOf, type Pack, packFile } from "#core/model/pack.ts";
import { pictureAddress } from "#core/model/picture.ts";
import type { PublishedSource, SourceFile } from "#core/model/source.ts";
import { groupBy } from "#core/text/group.ts";
import type { Boot } from "#site/boot.ts";
import { SOURCE_FOLDER } from "#site/precache.ts";
import { hashOf, type SiteFiles } from "./files.ts";

export interface PackFiles {
  catalog: Catalog;
  catalogFile: string;
  packs: Pack[];
  files: SiteFiles;
}

/** Adds a game's folder to `files`, and gives the name of its file. A bitmap that the rules show is on the site already. */
function publishSource({ id, source, pictures: shown }: CompiledContent["games"][number], files: SiteFiles): string {
  const addresses = new Map(shown.map(({ file, bytes }) => [contentHash(bytes), pictureAddress(file)]));
  const pictures = (source.pictures ?? []).map(({ path, bytes }) => {
    const hash = contentHash(bytes);
    // With this ending no browser takes an SVG for a page, as it was before the compiler checked it.
    const url = addresses.get(hash) ?? `${SOURCE_FOLDER}${hash}.bin`;
    files.set(url, Buffer.from(bytes));
    return { path, url };
  });
  const publish = (value: PublishedSource | SourceFile[]): string => {
    const json = JSON.stringify(value);
    const file = `${SOURCE_FOLDER}${id}.${hashOf([json])}.json`;
    files.set(file, json);
    return file;
  };
  // A path always falls into the same one of sixteen batches, so an update of one rule downloads only that batch.
  const batches = groupBy(source.files, ({ path }) => contentHash(path).charAt(0));
  return publish({ batches: [...batches.values()].map(publish), pictures });
}

/** Lays out all of a site's content: two files a pack, the pictures, the folders and the catalog. Throws all of its problems at once. */
export function packFiles({ problems, games }: CompiledContent, folder: string): PackFiles {
  if (problems.length > 0) throw new Error(`nothing was built.\n\n${formatProblems(problems, folder)}`);
  const assembled = games.flatMap((game) => game.packs);
  const catalog: Catalog = { pl: [], en: [] };
  const files: SiteFiles = new Map();
  const sources = new Map(games.map((game) => [game.id, publishSource(game, files)]));
  for (const { pack, index } of assembled) {
    catalog[pack.language].push({ ...catalogEntryOf(pack), source: sources.get(pack.game.id) });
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
