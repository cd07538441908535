import type { Boot } from "#core/model/boot.ts";
import type { AppBundle } from "./app-bundle.ts";
import { hashOf, integrityOf, type SiteFiles } from "./files.ts";

/** The worker's bundle with the list of what it must store. `files` is the whole site but its prerendered pages. */
export function serviceWorkerFor(app: AppBundle, files: SiteFiles, _boot: Boot): string {
  const entries = [...files].map(([url, content]) => ({
    url,
    revision: hashOf([content]),
    integrity: integrityOf(content),
  }));
  return `const SITE_FILES=${JSON.stringify(entries)};\n${app.serviceWorker}`;
}
