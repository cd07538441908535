import type { CompiledContent } from "#cli/content/compile-content.ts";
import { formatProblems } from "#cli/content/problems.ts";
import { contentHash } from "#core/compiler/content-hash.ts";
import { LANGUAGES } from "#core/model/language.ts";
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

/** An index covers both languages. Named by its content, it is one file for both, and is downloaded once. */
function publishIndex(game: string, index: object, files: SiteFiles): string {
  const json = JSON.stringify(index);
  const file = `packs/${game}.${hashOf([json])}.index.json`;
  files.set(file, json);
  return file;
}

/** Lays out all of a site's content: the texts, the indexes, the pictures, the folders and the catalog. Throws all of its problems at once. */
export function packFiles({ problems, games }: CompiledContent, folder: string): PackFiles {
  if (problems.length > 0) throw new Error(`nothing was built.\n\n${formatProblems(problems, folder)}`);
  const assembled = games.flatMap((game) => game.packs);
  const catalog: Catalog = { pl: [], en: [] };
  const files: SiteFiles = new Map();
  const sources = new Map(games.map((game) => [game.id, publishSource(game, files)]));
  for (const { pack, index } of assembled) {
    const entry = catalogEntryOf(pack);
    catalog[pack.language].push({
      ...entry,
      source: sources.get(entry.id),
      index: publishIndex(entry.id, index, files),
    });
    files.set(packFile(entry.id, pack.language, pack.hash), JSON.stringify(pack));
  }
  for (const { file, bytes } of games.flatMap((game) => game.pictures))
    files.set(pictureAddress(file), Buffer.from(bytes));
  const catalogJson = JSON.stringify(catalog);
  const catalogFile = `packs/catalog.${hashOf([catalogJson])}.json`;
  files.set(catalogFile, catalogJson);
  return { catalog, catalogFile, packs: assembled.map(({ pack }) => pack), files };
}

export function bootPacks(catalog: Catalog): Boot["packs"] {
  return LANGUAGES.flatMap((language) =>
    catalog[language].map(({ id, hash, index }) => ({ game: id, language, hash, index })),
  );
}
