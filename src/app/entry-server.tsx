import { renderToString } from "react-dom/server";
import { StaticRouter } from "react-router";
import { address } from "#core/model/addresses.ts";
import { LANGUAGES } from "#core/model/language.ts";
import type { Pack } from "#core/model/pack.ts";
import { providePacks } from "#platform/packs.ts";
import { provideBase } from "#platform/site.ts";
import type { CreatePrerenderer, Prerenderer, RenderedPage } from "#site/prerender.ts";
import { loadTranslator } from "#ui/load-translator.ts";
import { preloadViews } from "#ui/view.tsx";
import { App } from "./app.tsx";
import { GAME_ROUTES, SITE_ROUTES } from "./features.ts";

function fixedPages(path: string): string[][] {
  return /[:*]/.test(path) ? [] : [path.split("/").filter(Boolean)];
}

function pagesOf(pack: Pack): Prerenderer["pages"] {
  return GAME_ROUTES.flatMap((route) => route.pages?.(pack) ?? fixedPages(route.path)).map((segments) => ({
    path: address(pack.language, pack.game.id, ...segments),
    pack,
  }));
}

export const createPrerenderer: CreatePrerenderer = async ({ base, catalog, packs }) => {
  provideBase(base);
  providePacks(catalog, packs);
  await Promise.all([preloadViews(), ...LANGUAGES.map(loadTranslator)]);
  const sitePages = LANGUAGES.flatMap((language) =>
    SITE_ROUTES.flatMap((route) => fixedPages(route.path)).map((segments) => ({
      path: address(language, ...segments),
    })),
  );
  return {
    pages: [...sitePages, ...packs.flatMap(pagesOf)],
    render(path: string): RenderedPage {
      const html = renderToString(
        <StaticRouter basename={base} location={base + path.slice(1)}>
          <App />
        </StaticRouter>,
      );
      // This is how renderToString marks a part that threw.
      if (html.includes("<!--$!-->")) throw new Error(`The page ${path} could not be prerendered.`);
      // React puts the tags that belong in the head first.
      const bodyStart = html.indexOf("<!--$-->");
      return { head: html.slice(0, bodyStart), body: html.slice(bodyStart) };
    },
  };
};
