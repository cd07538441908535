import { LANGUAGES } from "#core/model/language.ts";
import { broadcastChannelName, type Precache, type WorkerBroadcast } from "#site/precache.ts";

/** The site build writes this in front of the bundle. */
declare const PRECACHE: Precache;

export const precache = PRECACHE;
export const base = new URL(".", location.href).pathname;

export const channel = new BroadcastChannel(broadcastChannelName(base));

export function broadcast(item: WorkerBroadcast): void {
  channel.postMessage(item);
}

/** Gives the path from the site's root, or undefined for an address outside the site. */
export function sitePathOf({ origin, pathname }: URL): string | undefined {
  return origin === location.origin && pathname.startsWith(base) ? pathname.slice(base.length) : undefined;
}

/** The app's addresses are the root and what follows a language. All else may be a file, or a site nested in this one. */
export function isAppAddress(url: URL): boolean {
  const path = sitePathOf(url)?.replace(/(^|\/)index\.html$/, "$1");
  if (path === undefined || /\.[a-z]\w*$/i.test(path)) return false;
  return path === "" || LANGUAGES.some((language) => path.split("/")[0] === language);
}
