import type { Language } from "#core/model/language.ts";
import { PACK_FORMAT } from "#core/model/pack.ts";
import { storedGameId } from "#core/records/extension.ts";
import { packPartId } from "#core/records/imported-game.ts";
import { INDEX_FORMAT } from "#core/search/search-index.ts";
import { readRecord } from "#platform/database.ts";
import { loadCatalog } from "#platform/site-catalog.ts";
import { readImportedPart } from "./read-part.ts";
import { recompile } from "./recompile.ts";

/** A bundled game's text or index with the player's documents. After an update of that game they are joined anew. */
export async function readExtendedPart(
  game: string,
  language: Language,
  part: "text" | "index",
): Promise<string | undefined> {
  const source = (await loadCatalog())[language].find(({ id }) => id === game)?.source;
  if (!source) return undefined;
  const storedId = storedGameId({ id: game, imported: false });
  const id = packPartId(storedId, language, part);
  const stored = await readRecord("packs", id);
  if (stored?.siteSource === source) return readImportedPart(storedId, language, part);
  return recompile(storedId).then(
    (parts) => parts.find((compiled) => compiled.id === id)?.json,
    // Until the update's importer is stored, the player keeps his book with the site's earlier text.
    () => (stored?.format === (part === "text" ? PACK_FORMAT : INDEX_FORMAT) ? stored.json : undefined),
  );
}
