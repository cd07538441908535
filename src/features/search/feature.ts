import "./search.css";
import type { Feature } from "#ui/feature.ts";
import { listenForShortcuts } from "./keyboard.ts";
import { GameField, GameResultsSlot, HomeSearch, SearchTab } from "./parts.tsx";

const search: Feature = {
  slots: {
    searchField: [{ order: 10, part: GameField }],
    searchResults: [{ order: 10, part: GameResultsSlot }],
    homeSearch: [{ order: 10, part: HomeSearch }],
    tabs: [{ order: 30, part: SearchTab }],
  },
  start: listenForShortcuts,
};

export default search;
