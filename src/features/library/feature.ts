import "./library.css";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import {
  AttachLink,
  DocumentsSection,
  LibraryMenuLink,
  MendLink,
  OfficialWordingSection,
  ShowInBookButton,
} from "./parts.tsx";

const library: Feature = {
  siteRoutes: [{ path: "library", view: lazyView(() => import("./library-page.tsx")) }],
  gameRoutes: [{ path: "errata/entries", view: lazyView(() => import("./entries-page.tsx")) }],
  slots: {
    menuLinks: [{ order: 10, part: LibraryMenuLink }],
    gameFoot: [
      { order: 80, part: DocumentsSection },
      { order: 90, part: AttachLink },
    ],
    ruleSections: [
      { order: 40, part: OfficialWordingSection },
      { order: 90, part: ShowInBookButton },
    ],
    ruleActions: [{ order: 90, part: MendLink }],
  },
};

export default library;
