import type { Catalog, Pack } from "#core/model/pack.ts";

export interface RenderedPage {
  /** The title and description tags. */
  head: string;
  body: string;
}

/** What the app's server entry offers the site build. */
export interface Prerenderer {
  /** Every address that has a page, with the pack that it shows. */
  pages: { path: string; pack?: Pack }[];
  render(path: string): RenderedPage;
}

export type CreatePrerenderer = (site: { base: string; catalog: Catalog; packs: Pack[] }) => Promise<Prerenderer>;
