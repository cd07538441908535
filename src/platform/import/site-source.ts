import { DEFAULT_LANGUAGE } from "#core/model/language.ts";
import type { PublishedSource, SourceFile } from "#core/model/source.ts";
import type { SiteSource } from "#core/records/extension.ts";
import { readSiteFile, siteUrl } from "#platform/site.ts";
import { loadCatalog } from "#platform/site-catalog.ts";
import { JobError } from "#platform/worker-client.ts";

async function readBytes(path: string): Promise<Uint8Array> {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A bundled game's folder; undefined when the site has no such game. It is stored offline with the importer. */
export async function readSiteSource(id: string): Promise<SiteSource | undefined> {
  try {
    const file = (await loadCatalog())[DEFAULT_LANGUAGE].find((entry) => entry.id === id)?.source;
    if (!file) return undefined;
    const published: PublishedSource = JSON.parse(await readSiteFile(file));
    const [batches, pictures] = await Promise.all([
      Promise.all(published.batches.map(async (batch): Promise<SourceFile[]> => JSON.parse(await readSiteFile(batch)))),
      Promise.all(published.pictures.map(async ({ path, url }) => ({ path, bytes: await readBytes(url) }))),
    ]);
    return { id, file, files: batches.flat(), pictures };
  } catch {
    throw new JobError({ code: "not-loaded" });
  }
}
