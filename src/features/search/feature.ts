import "./search.css";
import type { Feature } from "#ui/feature.ts";
import { listenForShortcuts } from "./keyboard.ts";
import { SearchTab } from "./search-tab.tsx";

const search: Feature = {
  slots: {
    tabs: [{ order: 30, part: SearchTab }],
  },
  start: listenForShortcuts,
};

export default search;
