import { BOOT_ELEMENT_ID, type Boot, storageName } from "#site/boot.ts";

let parsed: Boot | undefined;

/** What the site build wrote into this page. Not available while prerendering. */
export function boot(): Boot {
  parsed ??= JSON.parse(document.getElementById(BOOT_ELEMENT_ID)?.textContent ?? "") as Boot;
  return parsed;
}

let providedBase: string | undefined;

/** Prerendering has no page to read the base path from. */
export function provideBase(base: string): void {
  providedBase = base;
}

/** One of the site's files or addresses, as a plain anchor needs it. */
export function hrefOf(path: string): string {
  return (providedBase ?? boot().base) + path.replace(/^\//, "");
}

/** The full URL of one of the site's files or addresses. */
export function siteUrl(path: string): string {
  return location.origin + hrefOf(path);
}

export function siteStorageName(name: string): string {
  return storageName(boot().base, name);
}

export async function readSiteFile(path: string): Promise<string> {
  const response = await fetch(siteUrl(path));
  if (response.ok) return response.text();
  // A new deployment may have removed the pack. Vite sends this event for a lost chunk, and the cure is the same.
  dispatchEvent(new Event("vite:preloadError"));
  throw new Error(`${path}: HTTP ${response.status}`);
}
