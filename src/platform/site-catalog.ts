import type { Catalog } from "#core/model/pack.ts";
import { hasFailed, loaded, loading } from "./resource.ts";
import { boot, readSiteFile } from "./site.ts";

let catalog: Promise<Catalog> | undefined;

export function loadCatalog(): Promise<Catalog> {
  catalog ??= loading(readSiteFile(boot().catalogFile).then(JSON.parse));
  return catalog;
}

export function forgetFailedCatalog(): void {
  if (catalog && hasFailed(catalog)) catalog = undefined;
}

export function provideCatalog(siteCatalog: Catalog): void {
  catalog = loaded(siteCatalog);
}
