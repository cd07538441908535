import "./backup.css";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { BackupMenuLink } from "./menu-link.tsx";

const backup: Feature = {
  siteRoutes: [{ path: "backup", view: lazyView(() => import("./backup-page.tsx")) }],
  slots: { menuLinks: [{ order: 25, part: BackupMenuLink }] },
};

export default backup;
