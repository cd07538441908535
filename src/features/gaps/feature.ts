import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";

const gaps: Feature = {
  siteRoutes: [{ path: "notes/gaps", view: lazyView(() => import("./all-values-page.tsx")) }],
  gameRoutes: [{ path: "notes/gaps", view: lazyView(() => import("./gaps-page.tsx")) }],
  slots: {
    gameFoot: [{ order: 25, part: lazyView(() => import("./gaps-link.tsx")) }],
    searchExtras: [{ order: 25, part: lazyView(() => import("./found-values.tsx")) }],
  },
};

export default gaps;
