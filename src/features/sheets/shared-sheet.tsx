import { type ReactNode, useMemo } from "react";
import { itemsOnDevice, type LinkedSheet } from "#core/sheets/link.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { importedGames } from "#platform/packs.ts";
import { Page } from "#ui/page.tsx";
import { useStore } from "#ui/use-store.ts";
import { SheetPreview } from "./paper/preview.tsx";
import { SaveCopyButton } from "./save-copy-button.tsx";
import { useEntries } from "./use-entries.ts";

/** A sheet of bundled games does not wait for the database. */
const NO_GAMES: [] = [];

/** A sheet that came in a link. Nothing is stored until the player asks. */
export function SharedSheetPage({ linked }: { linked: LinkedSheet }): ReactNode {
  const { design, leftOut, isCut } = linked;
  const { t } = useTranslation("sheets");
  const stored = useStore(importedGames);
  const games = linked.games.length > 0 ? stored : NO_GAMES;
  const found = useEntries(useMemo(() => (games ? itemsOnDevice(linked, games) : []), [linked, games]));
  const entries = games && found;
  const title = design.title.trim() || t("shared.title");
  const missing = leftOut + design.items.length - (entries ?? design.items).length;
  return (
    <Page title={title} className="sheets-page">
      <div className="sheets-side screen-only">
        <h1>{title}</h1>
        {design.items.length > 0 && <p className="muted">{t("shared.hint")}</p>}
        {isCut && <p className="error">{t(design.items.length > 0 ? "shared.cut" : "shared.cutWhole")}</p>}
        {missing > 0 && <p className="error">{t("shared.leftOut", { count: missing })}</p>}
        {entries && entries.length > 0 && (
          <div className="buttons">
            <SaveCopyButton design={{ ...design, items: entries.map(({ item }) => item) }} label={t("shared.save")} />
          </div>
        )}
      </div>
      {entries && entries.length > 0 && (
        <SheetPreview
          title={title}
          entries={entries}
          setup={design.setup}
          remark={isCut ? t("shared.cutRemark") : undefined}
        />
      )}
    </Page>
  );
}
