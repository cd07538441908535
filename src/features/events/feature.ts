import "./events.css";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { EventLines, EventsMenuLink } from "./parts.tsx";

const EventsPage = lazyView(() => import("./events-page.tsx"));

const events: Feature = {
  siteRoutes: [{ path: "notes/events", view: EventsPage }],
  gameRoutes: [
    { path: "notes/events", view: EventsPage },
    { path: "notes/events/compose", view: lazyView(() => import("./compose-page.tsx")) },
    { path: "notes/events/handout", view: lazyView(() => import("./handout-page.tsx")), wide: true },
  ],
  slots: {
    gameSections: [{ order: 15, part: EventLines }],
    menuLinks: [{ order: 22, part: EventsMenuLink }],
  },
};

export default events;
