import "./table.css";
import { startWakeLock } from "#platform/wake-lock.ts";
import type { Feature } from "#ui/feature.ts";
import { AwakeSwitch, ShowButton } from "./parts.tsx";

const table: Feature = {
  slots: {
    ruleActions: [{ order: 40, part: ShowButton }],
    menuLinks: [{ order: 40, part: AwakeSwitch }],
  },
  start: startWakeLock,
};

export default table;
