import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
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
