import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileContent } from "#cli/content/compile-content.ts";
import { address } from "#core/model/addresses.ts";
import { DEFAULT_LANGUAGE, type Language } from "#core/model/language.ts";
import { type Pack, packFile } from "#core/model/pack.ts";
import { type Boot, SHELL_FILE } from "#site/boot.ts";
import { loadAppBundle } from "./app-bundle.ts";
import { basePathOf } from "./base-path.ts";
import { hashOf, type SiteFiles } from "./files.ts";
import { pageHtml } from "./html.ts";
import { replaceFolder } from "./output-folder.ts";
import { bootPacks, packFiles } from "./pack-files.ts";
import { serviceWorkerFor } from "./service-worker.ts";
import { webManifest } from "./web-manifest.ts";

export interface BuildOptions {
  content: string;
  out: string;
  base?: string;
  onProgress?(step: string): void;
}

export interface BuiltSite {
  base: string;
  games: number;
  pages: number;
}

export async function buildSite({
  content,
  out,
  base: askedBase = "/",
  onProgress = () => {},
}: BuildOptions): Promise<BuiltSite> {
  const base = basePathOf(askedBase);
  const {
    catalog,
    catalogFile,
    packs,
    files: contentFiles,
  } = packFiles(await compileContent(content, onProgress), content);
  const app = await loadAppBundle(onProgress);
  const { assets } = app;

  const files: SiteFiles = new Map([...app.files, ...contentFiles, ["manifest.webmanifest", webManifest(base)]]);
  const version = `${app.version}+${hashOf([app.serviceWorker, ...[...files].flat()]).slice(0, 8)}`;
  const boot: Boot = { base, version, catalogFile, packs: bootPacks(catalog) };
  const shell = pageHtml({ boot, language: DEFAULT_LANGUAGE, assets });
  files.set(SHELL_FILE, shell);

  const prerenderer = await app.createPrerenderer({ base, catalog, packs });
  const prerender = (path: string, pack?: Pack): string =>
    pageHtml({
      boot: { ...boot, prerendered: path, packs: boot.packs.filter(({ game }) => game === pack?.game.id) },
      language: path.split("/")[1] as Language,
      assets,
      page: prerenderer.render(path),
      data: pack ? packFile(pack.game.id, pack.language, pack.hash) : catalogFile,
    });

  onProgress(`Writing ${prerenderer.pages.length} pages`);
  await replaceFolder(out, async (folder) => {
    const write = (path: string, data: Buffer | string): void => {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), data);
    };
    for (const [path, data] of files) write(path, data);
    for (const { path, pack } of prerenderer.pages) write(`${path}index.html`, prerender(path, pack));
    write("index.html", prerender(address(DEFAULT_LANGUAGE)));
    // Static hosts answer unknown addresses, such as an imported game's, with this file.
    write("404.html", shell);
    write(".nojekyll", "");
    write("sw.js", serviceWorkerFor(app, files, boot));
  });
  return { base, games: catalog[DEFAULT_LANGUAGE].length, pages: prerenderer.pages.length };
}
