import "./tools.css";
import { toolAddresses } from "#core/tools/tool-addresses.ts";
import type { Feature } from "#ui/feature.ts";
import { lazyView } from "#ui/view.tsx";
import { RuleTools, ToolsTab } from "./links.tsx";

const tools: Feature = {
  gameRoutes: [
    { path: "tools", view: lazyView(() => import("./tools-page.tsx")) },
    {
      path: "tools/:tool",
      view: lazyView(() => import("./tool-page.tsx")),
      pages: (pack) => toolAddresses(pack.tools).map(({ id }) => ["tools", id]),
    },
  ],
  slots: {
    tabs: [{ order: 40, part: ToolsTab }],
    ruleSections: [{ order: 30, part: RuleTools }],
    searchExtras: [{ order: 10, part: lazyView(() => import("./found-tools.tsx")) }],
  },
};

export default tools;
