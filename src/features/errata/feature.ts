import "./errata.css";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { ChangesNotice, ConflictsSection, ErrataMenuLinks, ErrataTab } from "./links.tsx";
import { RuleHistorySection } from "./rule-history.tsx";
import { checkAfterUpdate } from "./unseen.ts";

const errata: Feature = {
  siteRoutes: [{ path: "changes", view: lazyView(() => import("./all-changes-page.tsx")) }],
  gameRoutes: [
    { path: "errata", view: lazyView(() => import("./errata-page.tsx")), wide: true },
    { path: "conflicts", view: lazyView(() => import("./conflicts-page.tsx")) },
    { path: "editions", view: lazyView(() => import("./editions-page.tsx")), wide: true },
    { path: "changes", view: lazyView(() => import("./changes-page.tsx")), wide: true },
  ],
  slots: {
    searchExtras: [{ order: 30, part: lazyView(() => import("./found-conflicts.tsx")) }],
    tabs: [{ order: 20, part: ErrataTab }],
    gameSections: [{ order: 10, part: ChangesNotice }],
    gameFoot: [{ order: 30, part: ConflictsSection }],
    ruleSections: [{ order: 10, part: RuleHistorySection }],
    menuLinks: [{ order: 5, part: ErrataMenuLinks }],
  },
  start: checkAfterUpdate,
};

export default errata;
