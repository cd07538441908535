import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { StorageFault } from "#platform/database.ts";

export function NotSaved({ fault }: { fault?: StorageFault }): ReactNode {
  const { t } = useTranslation();
  return (
    fault && (
      <p className="error sheets-fault" role="alert">
        {t(`storage.${fault}`)}
      </p>
    )
  );
}
