import { clientsClaim } from "workbox-core";
import { createHandlerBoundToURL, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { SHELL_FILE } from "#core/model/boot.ts";

/** The site build writes this in front of the bundle. */
declare const SITE_FILES: PrecacheEntry[];

precacheAndRoute(SITE_FILES);
registerRoute(new NavigationRoute(createHandlerBoundToURL(SHELL_FILE)));
clientsClaim();
