import "./front.css";
import "./reader.css";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { RulePage } from "./rule-page.tsx";
import { ContentsTab, GlossaryTab } from "./tabs.tsx";

const reader: Feature = {
  gameRoutes: [
    { path: "", view: lazyView(() => import("./game-page.tsx")) },
    { path: "glossary", view: lazyView(() => import("./glossary-page.tsx")) },
    {
      path: "chapter/:chapter",
      view: lazyView(() => import("./chapter-page.tsx")),
      pages: (pack) => pack.game.chapters.map(({ id }) => ["chapter", id]),
    },
    { path: ":rule", view: RulePage, pages: (pack) => pack.rules.map(({ id }) => [id]) },
  ],
  slots: {
    tabs: [
      { order: 10, part: ContentsTab },
      { order: 90, part: GlossaryTab },
    ],
  },
};

export default reader;
