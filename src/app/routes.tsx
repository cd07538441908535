import { matchRoutes, type RouteObject } from "react-router";
import { DEFAULT_LANGUAGE, isLanguage, type Language } from "#core/model/language.ts";
import { loadCatalog, loadPack } from "#platform/packs.ts";
import { preloadRecords } from "#platform/preload-records.ts";
import { loadTranslator } from "#ui/load-translator.ts";
import { NotFound } from "#ui/not-found.tsx";
import type { View } from "#ui/view.tsx";
import { GAME_ROUTES, SITE_ROUTES } from "./features.ts";
import { GameFrame } from "./game-frame.tsx";
import { SiteFrame } from "./site-frame.tsx";

/** What `prepare` needs to know of a route. */
interface Needs {
  view?: View;
  game?: "bundled" | "imported";
}

function gameRoutes(path: string, imported: boolean): RouteObject[] {
  return GAME_ROUTES.concat({ path: "*", view: NotFound }).map(({ path: below, view: RouteView, wide }) => ({
    path: `${path}/${below}`,
    handle: { view: RouteView, game: imported ? "imported" : "bundled" } satisfies Needs,
    element: (
      <GameFrame imported={imported} wide={wide}>
        <RouteView />
      </GameFrame>
    ),
  }));
}

// Flat routes whose elements share a type keep the frame, and the search field in it, mounted between pages.
export const ROUTES: RouteObject[] = [
  ...SITE_ROUTES.map(({ path, view: RouteView }) => ({
    path: `/:language/${path}`,
    handle: { view: RouteView } satisfies Needs,
    element: (
      <SiteFrame>
        <RouteView />
      </SiteFrame>
    ),
  })),
  ...gameRoutes("/:language/library/:game", true),
  ...gameRoutes("/:language/:game", false),
];

export function languageOf(path: string): Language | undefined {
  const first = path.split("/")[1];
  return isLanguage(first) ? first : undefined;
}

/** Loads all that an address needs, so that its first render shows the page and not a fallback. */
export async function preloadAddress(path: string): Promise<void> {
  const language = languageOf(path) ?? DEFAULT_LANGUAGE;
  const [match] = matchRoutes(ROUTES, path) ?? [];
  const needs: Needs = match?.route.handle ?? {};
  // A failure is not lost: rendering meets it again, inside a boundary.
  const loads = Promise.allSettled([
    needs.view?.preload?.(),
    preloadRecords(),
    needs.game
      ? loadPack({ id: match?.params.game ?? "", imported: needs.game === "imported" }, language)
      : loadCatalog(),
  ]);
  // Without its texts the app cannot even offer a repair. It does not start, and a shell that stays empty asks for one.
  await Promise.all([loads, loadTranslator(language)]);
}
