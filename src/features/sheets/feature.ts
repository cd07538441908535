import "./sheets.css";
import "./paper.css";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { PrintTab, RuleAction } from "./parts.tsx";

const ReadyPage = lazyView(() => import("./ready-page.tsx"));

const sheets: Feature = {
  gameRoutes: [
    { path: "print", view: ReadyPage, wide: true },
    { path: "print/:sheet", view: ReadyPage, wide: true, pages: (pack) => pack.sheets.map(({ id }) => ["print", id]) },
    { path: "sheets", view: lazyView(() => import("./own-page.tsx")), wide: true },
  ],
  slots: {
    tabs: [{ order: 50, part: PrintTab }],
    ruleActions: [{ order: 30, part: RuleAction }],
  },
};

export default sheets;
