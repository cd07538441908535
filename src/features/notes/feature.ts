import "./notes.css";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { followDrafts } from "./drafts.ts";
import { NoteButton, NotesMenuLinks, PinButton, RuleNotes, VisitRecorder } from "./parts.tsx";

const NotesPage = lazyView(() => import("./notes-page.tsx"));

const notes: Feature = {
  siteRoutes: [
    { path: "notes", view: NotesPage },
    { path: "backup", view: lazyView(() => import("./backup-page.tsx")) },
  ],
  gameRoutes: [{ path: "notes", view: NotesPage }],
  slots: {
    ruleActions: [
      { order: 10, part: PinButton },
      { order: 20, part: NoteButton },
    ],
    ruleSections: [
      { order: 20, part: RuleNotes },
      { order: 20, part: VisitRecorder },
    ],
    gameSections: [{ order: 20, part: lazyView(() => import("./shortcuts.tsx")) }],
    searchExtras: [{ order: 20, part: lazyView(() => import("./found-notes.tsx")) }],
    menuLinks: [{ order: 20, part: NotesMenuLinks }],
  },
  start: followDrafts,
};

export default notes;
