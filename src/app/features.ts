import type { Feature } from "#ui/feature.ts";

export const FEATURES: Feature[] = Object.values(
  import.meta.glob<Feature>("/src/features/*/feature.ts", { eager: true, import: "default" }),
);

export const SITE_ROUTES = FEATURES.flatMap((feature) => feature.siteRoutes ?? []);
export const GAME_ROUTES = FEATURES.flatMap((feature) => feature.gameRoutes ?? []);
