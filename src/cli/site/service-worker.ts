import { type Boot, SHELL_FILE } from "#site/boot.ts";
import {
  CMAP_FOLDER,
  NOTICES_FILE,
  OCR_FOLDER,
  type Precache,
  SOURCE_FOLDER,
  TIERS,
  type Tier,
} from "#site/precache.ts";
import type { AppBundle } from "./app-bundle.ts";
import { integrityOf, type SiteFiles } from "./files.ts";

/** Where each tier's files lie. Size and kind play no part, so no file is ever left out quietly. */
const PLACES: Record<Tier, string[]> = {
  rules: [SHELL_FILE, "manifest.webmanifest", "assets/", "packs/", "pictures/", "fonts/", "icons/"],
  importer: ["importer/", SOURCE_FOLDER, NOTICES_FILE],
};

export function tierOf(path: string): Tier | undefined {
  return TIERS.find((tier) => PLACES[tier].some((place) => path.startsWith(place)));
}

/** `files` is the whole site but its prerendered pages. */
export function precacheOf(startup: string[], files: SiteFiles, version: string): Precache {
  const precache: Precache = { version, startup, rules: [], importer: [], onFirstUse: [] };
  for (const [url, content] of files) {
    const tier = [OCR_FOLDER, CMAP_FOLDER].some((folder) => url.startsWith(folder)) ? "onFirstUse" : tierOf(url);
    if (!tier) {
      const folders = Object.values(PLACES).flatMap((places) => places.filter((place) => place.endsWith("/")));
      throw new Error(`${url} would be missing offline. Move it into one of ${folders.join(", ")}.`);
    }
    precache[tier].push({ url, integrity: integrityOf(content), bytes: Buffer.byteLength(content) });
  }
  const lacking = precache.startup.find((url) => !files.has(url) || tierOf(url) !== "rules");
  if (lacking) throw new Error(`Every page needs ${lacking}, which would not be stored with the rules.`);
  return precache;
}

/** The worker's bundle with the list of what it must store. */
export function serviceWorkerFor(app: AppBundle, files: SiteFiles, { version }: Boot): string {
  const { assets } = app;
  const startup = [SHELL_FILE, assets.script, ...assets.styles];
  return `const PRECACHE=${JSON.stringify(precacheOf(startup, files, version))};\n${app.serviceWorker}`;
}
