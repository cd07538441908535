import "./offline.css";
import { startOffline } from "#platform/offline/start.ts";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { StatusLink } from "./indicator.tsx";

const offline: Feature = {
  siteRoutes: [{ path: "status", view: lazyView(() => import("./status-page.tsx")) }],
  slots: { menuLinks: [{ order: 30, part: StatusLink }] },
  start: startOffline,
};

export default offline;
