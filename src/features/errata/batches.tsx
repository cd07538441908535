import { type ReactNode, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";

/** Enough for any printed errata. Only an imported book can need more, and a phone cannot draw all of one at once. */
const BATCH = 200;

export function Batches<Item>({ items, children }: { items: Item[]; children(shown: Item[]): ReactNode }): ReactNode {
  const { t } = useTranslation("errata");
  const [limit, setLimit] = useState(BATCH);
  return (
    <>
      {children(items.slice(0, limit))}
      {items.length > limit && (
        <button type="button" className="button errata-more" onClick={() => setLimit(limit + BATCH)}>
          {t("more", { left: items.length - limit })}
        </button>
      )}
    </>
  );
}
