// How a file that the system gives to the installed app reaches a page. The web manifest, the service worker and the
// page agree on these names.

import { storageName } from "./boot.ts";

/** The field of a query that has the app take the files that wait for it. The site's root leads to the library then. */
export const OPEN_FIELD = "open";

/** From the site's root: where the system's share sheet posts its form, and the form's field for files. */
export const SHARE_TARGET = { action: "share", field: "files" } as const;

/** A cache that holds the last shared form, under the target's address, until a page takes it. */
export function inboxName(base: string): string {
  return storageName(base, "inbox");
}
