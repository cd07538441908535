import type { ComponentType } from "react";
import type { Pack } from "#core/model/pack.ts";
import type { Rule } from "#core/model/rule.ts";
import type { View } from "./view.tsx";

/**
 * The places where several features show parts on a page that another draws, and the props that each part gets.
 * A place that only one feature fills is no slot: `app` imports that part.
 */
export interface SlotProps {
  /** In the menu, as `MenuLink`s. */
  menuLinks: object;
  /** In a game's bar, as a `Tab`. */
  tabs: object;
  /** On a game's first screen, above its contents: what is new, and the player's own ways in. */
  gameSections: object;
  /** On a game's first screen, below its contents, as `MenuLink`s: what is seldom needed at the table. */
  gameFoot: object;
  /** Below the results, for whatever else matches the query. */
  searchExtras: { query: string };
  /** On the notes page, below the notes. */
  noteSections: object;
  /** Below a rule's text. */
  ruleSections: { rule: Rule };
  /** In a rule's row of buttons. */
  ruleActions: { rule: Rule };
}

export type SlotName = keyof SlotProps;

export interface SiteRoute {
  /** Below `/<language>/`. It is prerendered unless it has a parameter. */
  path: string;
  view: View;
}

export interface GameRoute {
  /** Below `/<language>/<game>/`. */
  path: string;
  view: View;
  /** For a path with a parameter: each address to prerender, as its segments. */
  pages?(pack: Pack): string[][];
  /** Takes the room of the contents column too. */
  wide?: boolean;
}

/** What a folder of `features/` exports from its `feature.ts`. That file is on every page, so keep it light. */
export interface Feature {
  siteRoutes?: SiteRoute[];
  gameRoutes?: GameRoute[];
  /** A slot shows its parts by rising `order`. */
  slots?: { [Name in SlotName]?: { order: number; part: ComponentType<SlotProps[Name]> }[] };
  /** Runs once in the browser, after the first page is on screen. */
  start?(): void;
}
