import "#i18n/sheets-texts.ts";
import { type ReactNode, useMemo } from "react";
import { Link, useLocation, useSearchParams } from "react-router";
import type { SavedSheet } from "#core/records/saved-sheet.ts";
import { DEFAULT_SETUP } from "#core/sheets/default-sheet.ts";
import { isSheetFragment, readFragment } from "#core/sheets/link.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Page } from "#ui/page.tsx";
import { useHeldEvents } from "#ui/use-events.ts";
import { useStore } from "#ui/use-store.ts";
import { Editor } from "./editor.tsx";
import { EventSheetPage } from "./event-sheet.tsx";
import { SaveCopyButton } from "./save-copy-button.tsx";
import { belongsTo, editorPath, useSavedSheets } from "./saved-sheets.ts";
import { SharedSheetPage } from "./shared-sheet.tsx";
import { SheetNav } from "./sheet-nav.tsx";

function SheetLinks({ sheets }: { sheets: SavedSheet[] }): ReactNode {
  const { t } = useTranslation("sheets");
  const game = useGame();
  return sheets.map((sheet) => (
    <Link key={sheet.id} className="row-link sheets-link" to={editorPath(game, sheet)}>
      <span>
        {sheet.title.trim() || t("common:sheet.untitled")}
        <span className="muted">{t("own.itemCount", { count: sheet.items.length })}</span>
      </span>
      <Icon name="next" />
    </Link>
  ));
}

export default function OwnPage(): ReactNode {
  const { t } = useTranslation("sheets");
  const game = useGame();
  const { key } = game;
  const { hash } = useLocation();
  const [query] = useSearchParams();
  const id = query.get("id");
  const event = useHeldEvents(game).find((held) => held.id === query.get("event"));
  const place = Number(query.get("sheet")) - 1;
  const areEventsRead = useStore(storedEvents) !== undefined;
  const sheets = useSavedSheets();
  const shared = useMemo(() => readFragment(hash), [hash]);
  if (shared) return <SharedSheetPage key={hash} linked={shared} />;
  if (event?.sheets[place]) return <EventSheetPage key={`${event.id} ${place}`} event={event} place={place} />;
  const open = sheets?.find((sheet) => sheet.id === id);
  if (open) return <Editor key={open.id} stored={open} />;

  const others = sheets?.filter((sheet) => !belongsTo(sheet, key)) ?? [];
  return (
    <Page title={t("own.title")} className="sheets-list">
      <h1>{t("own.title")}</h1>
      <SheetNav />
      {isSheetFragment(hash) && <p className="error">{t("shared.unreadable")}</p>}
      {((id && sheets) || (query.has("event") && areEventsRead)) && <p className="error">{t("own.gone")}</p>}
      <p className="lead">{t("own.howToAdd")}</p>
      <SheetLinks sheets={sheets?.filter((sheet) => belongsTo(sheet, key)) ?? []} />
      <div className="buttons">
        <SaveCopyButton design={{ title: "", setup: DEFAULT_SETUP, items: [] }} label={t("own.new")} />
      </div>
      {others.length > 0 && <h2>{t("own.otherGames")}</h2>}
      <SheetLinks sheets={others} />
    </Page>
  );
}
