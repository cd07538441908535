import type { Feature, SiteRoute } from "#ui/feature.ts";
import { HomePage } from "./home-page.tsx";

export const FEATURES: Feature[] = Object.values(
  import.meta.glob<Feature>("/src/features/*/feature.ts", { eager: true, import: "default" }),
);

export const SITE_ROUTES: SiteRoute[] = [
  { path: "", view: HomePage },
  ...FEATURES.flatMap((feature) => feature.siteRoutes ?? []),
];
export const GAME_ROUTES = FEATURES.flatMap((feature) => feature.gameRoutes ?? []);
