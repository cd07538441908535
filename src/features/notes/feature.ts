import "./notes.css";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { followDrafts } from "./drafts.ts";
import { NoteButton, NotesMenuLink, PinButton, RuleNotes, VisitRecorder } from "./parts.tsx";

const NotesPage = lazyView(() => import("./notes-page.tsx"));

const notes: Feature = {
  siteRoutes: [{ path: "notes", view: NotesPage }],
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
    gameFoot: [
      {
        order: 20,
        part: lazyView(() => import("./shortcuts.tsx").then(({ GameNotesLink }) => ({ default: GameNotesLink }))),
      },
    ],
    searchExtras: [{ order: 20, part: lazyView(() => import("./found-notes.tsx")) }],
    menuLinks: [{ order: 20, part: NotesMenuLink }],
  },
  start: followDrafts,
};

export default notes;
