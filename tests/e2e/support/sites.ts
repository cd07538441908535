import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "#cli/paths.ts";
import { buildSite } from "#cli/site/build-site.ts";

export const BUNDLED_SITE = join(PACKAGE_ROOT, ".cache", "e2e-site");
export const SMALL_SITE = join(PACKAGE_ROOT, ".cache", "e2e-small", "site");

/** Builds a site in `folder` from content given as `{ "game/pl/rule.md": text }`, and returns the site's folder. */
export async function buildTestSite(folder: string, files: Record<string, string | Uint8Array>, base = "/") {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, "content", path)), { recursive: true });
    await writeFile(join(folder, "content", path), text);
  }
  const out = join(folder, "site");
  await buildSite({ content: join(folder, "content"), out, base });
  return out;
}
