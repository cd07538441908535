import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { wakeFault } from "#platform/wake-lock.ts";
import { useStore } from "#ui/use-store.ts";

export function WakeStatus(): ReactNode {
  const { t } = useTranslation("table");
  const fault = useStore(wakeFault);
  return (
    <p className="muted table-wake" role="status">
      {fault && t(fault)}
    </p>
  );
}
