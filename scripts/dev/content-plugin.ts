import type { Plugin, ViteDevServer } from "vite";
import { type CompiledContent, compileContent } from "#cli/content/compile-content.ts";
import { findGames } from "#cli/content/read-game.ts";
import { pageHtml } from "#cli/site/html.ts";
import { bootPacks, type PackFiles, packFiles } from "#cli/site/pack-files.ts";
import { webManifest } from "#cli/site/web-manifest.ts";
import { DEFAULT_LANGUAGE } from "#core/model/language.ts";
import { pictureType } from "#core/model/picture.ts";

const ASSETS = { script: "src/app/entry-client.tsx", styles: [], fonts: [] };

function shellFor({ catalog, catalogFile }: PackFiles): string {
  const boot = { base: "/", version: "development", catalogFile, packs: bootPacks(catalog) };
  return pageHtml({ boot, language: DEFAULT_LANGUAGE, assets: ASSETS, development: true });
}

/** Serves the shell, packs and pictures from memory. An edit reloads the page, which then shows the content or its problems. */
export function contentPlugin(content: string): Plugin {
  const games = new Map<string, CompiledContent>();
  let compiled: Promise<PackFiles> | undefined;

  /** Compiles only the games that were edited since the last time. */
  async function compileEdited(): Promise<PackFiles> {
    const all: CompiledContent = { problems: [], games: [] };
    for (const folder of await findGames(content)) {
      const game = games.get(folder) ?? (await compileContent(folder));
      games.set(folder, game);
      all.problems.push(...game.problems);
      all.games.push(...game.games);
    }
    return packFiles(all, content);
  }

  return {
    name: "rozjemca-content",
    configureServer(server: ViteDevServer) {
      server.watcher.add(content).on("all", (_event, path) => {
        if (!path.startsWith(content)) return;
        for (const folder of games.keys()) if (path.startsWith(folder)) games.delete(folder);
        compiled = undefined;
        server.ws.send({ type: "full-reload" });
      });
      // Returned, so that it runs after Vite's own middleware.
      return () =>
        server.middlewares.use(async ({ url = "/", headers }, response, next) => {
          try {
            compiled ??= compileEdited();
            const site = await compiled;
            const file = url === "/manifest.webmanifest" ? webManifest("/") : site.files.get(url.slice(1));
            if (file) response.setHeader("Content-Type", pictureType(url) ?? "application/json").end(file);
            else if (!headers.accept?.includes("text/html")) next();
            else
              response.setHeader("Content-Type", "text/html").end(await server.transformIndexHtml(url, shellFor(site)));
          } catch (error) {
            // Vite shows it in the terminal and in an overlay that still follows reloads.
            next(Object.assign(error as Error, { stack: "" }));
          }
        });
    },
  };
}
