import "./offline.css";
import { startOffline } from "#platform/offline/start.ts";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { OfflineBanner, StorageBanner } from "./banners.tsx";
import { Indicator, StatusLink } from "./indicator.tsx";

const offline: Feature = {
  siteRoutes: [{ path: "status", view: lazyView(() => import("./status-page.tsx")) }],
  slots: {
    headerStatus: [{ order: 10, part: Indicator }],
    banner: [
      { order: 10, part: OfflineBanner },
      { order: 20, part: StorageBanner },
    ],
    menuLinks: [{ order: 30, part: StatusLink }],
  },
  start: startOffline,
};

export default offline;
