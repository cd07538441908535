import { type ReactNode, useEffect, useState } from "react";
import { Link, useNavigate } from "react-router";
import { address } from "#core/model/addresses.ts";
import { type SavedSheet, SHEET_LIMITS } from "#core/records/saved-sheet.ts";
import { fragmentOf, sharedPart } from "#core/sheets/link.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Page } from "#ui/page.tsx";
import { Panel } from "#ui/panel.tsx";
import { ShareButton } from "#ui/share-button.tsx";
import { useSaving } from "#ui/use-saving.ts";
import { ItemList } from "./item-list.tsx";
import { NotSaved } from "./not-saved.tsx";
import { SheetPreview } from "./paper/preview.tsx";
import { openSheetId, savedSheets } from "./saved-sheets.ts";
import { SetupForm } from "./setup-form.tsx";
import { useEditedSheet } from "./use-edited-sheet.ts";
import { useEntries } from "./use-entries.ts";

function DeleteButton({ id, title }: { id: string; title: string }): ReactNode {
  const { t } = useTranslation("sheets");
  const { path } = useGame();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const { fault, attempt } = useSaving();
  async function remove(): Promise<void> {
    if (await attempt(savedSheets.remove(id))) navigate(path("sheets"), { replace: true });
  }
  return (
    <>
      <button type="button" className="action" onClick={() => setAsking(true)}>
        <Icon name="remove" />
        {t("common:delete")}
      </button>
      {asking && (
        <Panel title={t("own.confirmDelete", { title })} onClose={() => setAsking(false)}>
          <NotSaved fault={fault} />
          <div className="buttons">
            <button type="button" className="button button-danger" onClick={remove}>
              {t("common:delete")}
            </button>
            <button type="button" className="button" onClick={() => setAsking(false)}>
              {t("common:cancel")}
            </button>
          </div>
        </Panel>
      )}
    </>
  );
}

export function Editor({ stored }: { stored: SavedSheet }): ReactNode {
  const { t } = useTranslation("sheets");
  const { pack, path } = useGame();
  const { sheet, change, pending, fault } = useEditedSheet(stored);
  const entries = useEntries(sheet.items);
  const title = sheet.title.trim() || t("own.untitled");
  useEffect(() => openSheetId.set(stored.id), [stored.id]);
  const { design: shared, leftOut } = sharedPart(sheet);
  const sharedGame = shared.items[0]?.game;
  return (
    <Page title={title} className="sheets-page">
      <div className="sheets-side screen-only">
        <p className="crumbs">
          <Link to={path("sheets")}>{t("own.title")}</Link>
        </p>
        <h1>{title}</h1>
        <p className="muted" role="status">
          {pending ? "\u00a0" : t("own.saved")}
        </p>
        <NotSaved fault={fault} />
        {fault && (
          <button type="button" className="button" onClick={() => change({})}>
            {t("common:failure.retry")}
          </button>
        )}
        <label className="field">
          <span className="label">{t("own.name")}</span>
          <input
            className="input"
            value={sheet.title}
            placeholder={t("own.untitled")}
            maxLength={SHEET_LIMITS.title}
            onChange={(event) => change({ title: event.target.value })}
          />
        </label>
        {entries && sheet.items.length > 0 && <ItemList items={sheet.items} entries={entries} onChange={change} />}
        <p className="muted">{t("own.howToAdd")}</p>
        <div className="actions">
          <Link className="action" to={path()} onClick={() => openSheetId.set(sheet.id)}>
            <Icon name="plus" />
            {t("own.addRules")}
          </Link>
          {sharedGame && (
            <ShareButton title={title} path={`${address(pack.language, sharedGame, "sheets")}#${fragmentOf(sheet)}`} />
          )}
          <DeleteButton id={sheet.id} title={title} />
        </div>
        {leftOut > 0 && <p className="muted">{t("own.notInLink", { count: leftOut })}</p>}
        <SetupForm setup={sheet.setup} onChange={(setup) => change({ setup })} />
      </div>
      {entries && entries.length > 0 && <SheetPreview title={title} entries={entries} setup={sheet.setup} />}
    </Page>
  );
}
