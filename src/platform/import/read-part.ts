import type { Language } from "#core/model/language.ts";
import { PACK_FORMAT } from "#core/model/pack.ts";
import { packPartId } from "#core/records/imported-game.ts";
import { INDEX_FORMAT } from "#core/search/search-index.ts";
import { readRecord } from "#platform/database.ts";

/** The JSON of an imported game's text or index. A part that is missing or in another format is compiled again. */
export async function readImportedPart(
  game: string,
  language: Language,
  part: "text" | "index",
): Promise<string | undefined> {
  const id = packPartId(game, language, part);
  const stored = await readRecord("packs", id);
  if (stored?.format === (part === "text" ? PACK_FORMAT : INDEX_FORMAT)) {
    // The weaker index answers meanwhile.
    if (stored.lacksDictionary)
      import("./recompile.ts").then(({ addDictionary }) => addDictionary(game)).catch(() => {});
    return stored.json;
  }
  const { recompile } = await import("./recompile.ts");
  return (await recompile(game)).find((compiled) => compiled.id === id)?.json;
}
