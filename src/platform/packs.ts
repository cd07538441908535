import { type GameRef, gameKey } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import { type Catalog, type CatalogEntry, type Pack, packFile } from "#core/model/pack.ts";
import { isExtension } from "#core/records/extension.ts";
import { withDistinctTitles } from "#core/records/game-titles.ts";
import { collection } from "./collection.ts";
import { onStoreChange } from "./database.ts";
import { extendedGames, noteIfExtension } from "./extended-games.ts";
import { readImportedPart } from "./import/read-part.ts";
import { hasFailed, loaded, loading } from "./resource.ts";
import { boot, readSiteFile } from "./site.ts";
import { forgetFailedCatalog, loadCatalog, provideCatalog } from "./site-catalog.ts";

export { loadCatalog };

export const importedGames = collection("games", (games) => {
  games.forEach(noteIfExtension);
  return withDistinctTitles(games.filter((game) => !isExtension(game)));
});

const packs = new Map<string, Promise<Pack | undefined>>();

onStoreChange("packs", () => {
  for (const key of packs.keys()) if (isFromDevice(key)) packs.delete(key);
});

/** Whether the pack `<language>/<game key>` may change with what the device stores. */
export function isFromDevice(pack: string): boolean {
  return pack.includes("/library/") || extendedGames.get().includes(pack.split("/")[1] ?? "");
}

function cacheKey(game: GameRef, language: Language): string {
  return `${language}/${gameKey(game)}`;
}

/** Undefined when the site has no such game. */
export async function listedPack(
  game: string,
  language: Language,
): Promise<Pick<CatalogEntry, "hash" | "index"> | undefined> {
  return (
    boot().packs.find((pack) => pack.game === game && pack.language === language) ??
    (await loadCatalog())[language].find((entry) => entry.id === game)
  );
}

/** The JSON of a pack's text or index, bundled or imported; undefined when there is no such game. */
export async function readPackPart(
  game: GameRef,
  language: Language,
  part: "text" | "index",
): Promise<string | undefined> {
  if (game.imported) return readImportedPart(game.id, language, part);
  if (!extendedGames.get().includes(game.id)) return readSitePart(game.id, language, part);
  // With the database out of reach, the site's own rules still open.
  const extended = await import("./import/read-extension.ts")
    .then(({ readExtendedPart }) => readExtendedPart(game.id, language, part))
    .catch(() => undefined);
  return extended ?? readSitePart(game.id, language, part);
}

async function readSitePart(game: string, language: Language, part: "text" | "index"): Promise<string | undefined> {
  const listed = await listedPack(game, language);
  const file = listed && (part === "text" ? packFile(game, language, listed.hash) : listed.index);
  return file && readSiteFile(file);
}

/** A bundled game as the site has it, without the player's documents. */
export async function loadSitePack(id: string, language: Language): Promise<Pack | undefined> {
  if (!extendedGames.get().includes(id)) return loadPack({ id, imported: false }, language);
  const json = await readSitePart(id, language, "text");
  return json ? (JSON.parse(json) as Pack) : undefined;
}

export function loadPack(game: GameRef, language: Language): Promise<Pack | undefined> {
  const key = cacheKey(game, language);
  const pack =
    packs.get(key) ??
    loading(readPackPart(game, language, "text").then((json) => (json ? (JSON.parse(json) as Pack) : undefined)));
  packs.set(key, pack);
  return pack;
}

/** Failures are remembered, or React would ask again for ever. Call this before another try. */
export function forgetFailedLoads(): void {
  forgetFailedCatalog();
  for (const [key, pack] of packs) if (hasFailed(pack)) packs.delete(key);
}

/** Prerendering has the whole site at hand and fetches nothing. */
export function providePacks(siteCatalog: Catalog, sitePacks: Pack[]): void {
  provideCatalog(siteCatalog);
  packs.clear();
  for (const pack of sitePacks) packs.set(cacheKey({ id: pack.game.id, imported: false }, pack.language), loaded(pack));
}
