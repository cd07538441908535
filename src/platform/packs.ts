import { type GameRef, gameKey } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import { type Catalog, type Pack, packFile } from "#core/model/pack.ts";
import { withDistinctTitles } from "#core/records/game-titles.ts";
import { collection } from "./collection.ts";
import { onStoreChange } from "./database.ts";
import { readImportedPart } from "./import/read-part.ts";
import { hasFailed, loaded, loading } from "./resource.ts";
import { boot, readSiteFile } from "./site.ts";

export const importedGames = collection("games", withDistinctTitles);

let catalog: Promise<Catalog> | undefined;
const packs = new Map<string, Promise<Pack | undefined>>();

onStoreChange("packs", () => {
  for (const key of packs.keys()) if (key.includes("/library/")) packs.delete(key);
});

function cacheKey(game: GameRef, language: Language): string {
  return `${language}/${gameKey(game)}`;
}

export function loadCatalog(): Promise<Catalog> {
  catalog ??= loading(readSiteFile(boot().catalogFile).then(JSON.parse));
  return catalog;
}

/** Undefined when the site has no such game. */
export async function bundledPackHash(game: string, language: Language): Promise<string | undefined> {
  const listed =
    boot().packs.find((pack) => pack.game === game && pack.language === language) ??
    (await loadCatalog())[language].find((entry) => entry.id === game);
  return listed?.hash;
}

/** The JSON of a pack's text or index, bundled or imported; undefined when there is no such game. */
export async function readPackPart(
  game: GameRef,
  language: Language,
  part: "text" | "index",
): Promise<string | undefined> {
  if (game.imported) return readImportedPart(game.id, language, part);
  const hash = await bundledPackHash(game.id, language);
  return hash && readSiteFile(packFile(game.id, language, hash, part));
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
  if (catalog && hasFailed(catalog)) catalog = undefined;
  for (const [key, pack] of packs) if (hasFailed(pack)) packs.delete(key);
}

/** Prerendering has the whole site at hand and fetches nothing. */
export function providePacks(siteCatalog: Catalog, sitePacks: Pack[]): void {
  catalog = loaded(siteCatalog);
  packs.clear();
  for (const pack of sitePacks) packs.set(cacheKey({ id: pack.game.id, imported: false }, pack.language), loaded(pack));
}
