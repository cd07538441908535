import "./reader.css";
import type { Feature } from "#ui/feature.ts";
import { ChapterPage } from "./chapter-page.tsx";
import { GamePage } from "./game-page.tsx";
import { GlossaryPage } from "./glossary-page.tsx";
import { RulePage } from "./rule-page.tsx";
import { ContentsTab, GlossaryTab } from "./tabs.tsx";

const reader: Feature = {
  gameRoutes: [
    { path: "", view: GamePage },
    { path: "glossary", view: GlossaryPage },
    {
      path: "chapter/:chapter",
      view: ChapterPage,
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
