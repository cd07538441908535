import type { ReactNode } from "react";
import { type EventPack, eventSheetAddress } from "#core/model/event.ts";
import type { SheetDesign } from "#core/records/saved-sheet.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { Page } from "#ui/page.tsx";
import { SheetPreview } from "./paper/preview.tsx";
import { SaveCopyButton } from "./save-copy-button.tsx";
import { SheetNav } from "./sheet-nav.tsx";
import { useEntries } from "./use-entries.ts";

/** One of the sheets in an event pack. */
export function EventSheetPage({ event, place }: { event: EventPack; place: number }): ReactNode {
  const design = event.sheets[place] as SheetDesign;
  const language = useLanguage();
  const { t } = useTranslation("sheets");
  const entries = useEntries(design.items);
  const title = design.title.trim() || t("common:sheet.untitled");
  const credit = t("event.credit", { name: event.name, author: event.author, version: event.version });
  const missing = design.items.length - (entries ?? design.items).length;
  return (
    <Page title={title} className="sheets-page">
      <div className="sheets-side screen-only">
        <h1>{title}</h1>
        <p className="muted">{credit}</p>
        <SheetNav current={eventSheetAddress(language, event, place)} />
        {missing > 0 && <p className="error">{t("shared.leftOut", { count: missing })}</p>}
        <div className="buttons">
          <SaveCopyButton design={design} label={t("own.adapt")} />
        </div>
      </div>
      {entries && entries.length > 0 && (
        <SheetPreview title={title} entries={entries} setup={design.setup} remark={credit} />
      )}
    </Page>
  );
}
