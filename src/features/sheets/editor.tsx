import { type ReactNode, useLayoutEffect, useState } from "react";
import { Link, useNavigate } from "react-router";
import { address, gameRefOf } from "#core/model/addresses.ts";
import { tokenOfGame, tokenQuery } from "#core/records/game-identity.ts";
import { type SavedSheet, SHEET_LIMITS } from "#core/records/saved-sheet.ts";
import { fragmentOf } from "#core/sheets/link.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { importedGames } from "#platform/packs.ts";
import { DeletePanel } from "#ui/delete-panel.tsx";
import { TextField } from "#ui/fields.tsx";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Page } from "#ui/page.tsx";
import { ShareButton } from "#ui/share-button.tsx";
import { useStore } from "#ui/use-store.ts";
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
  const remove = (): Promise<void> => savedSheets.remove(id).then(() => navigate(path("sheets"), { replace: true }));
  return (
    <>
      <button type="button" className="action" onClick={() => setAsking(true)}>
        <Icon name="remove" />
        {t("common:delete")}
      </button>
      {asking && (
        <DeletePanel title={t("own.confirmDelete", { title })} remove={remove} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

/** The link leads to a bundled game where the sheet has one, so that it opens for a player who lacks the imported ones. */
function SheetShareButton({ sheet, title }: { sheet: SavedSheet; title: string }): ReactNode {
  const { language } = useGame().pack;
  const games = useStore(importedGames) ?? [];
  const key = (sheet.items.find(({ game }) => !gameRefOf(game).imported) ?? sheet.items[0])?.game;
  if (!key) return null;
  const query = tokenQuery(tokenOfGame(gameRefOf(key), games));
  return <ShareButton title={title} path={`${address(language, key, "sheets")}${query}#${fragmentOf(sheet, games)}`} />;
}

export function Editor({ stored }: { stored: SavedSheet }): ReactNode {
  const { t } = useTranslation("sheets");
  const { path } = useGame();
  const { sheet, change, pending, fault } = useEditedSheet(stored);
  const entries = useEntries(sheet.items);
  const title = sheet.title.trim() || t("common:sheet.untitled");
  useLayoutEffect(() => openSheetId.set(stored.id), [stored.id]);
  const needsHandOver = entries?.some(({ game, item }) => {
    const rule = "rule" in item ? game.book.rules.get(item.rule) : undefined;
    return game.ref.imported || (rule && game.book.documents.get(rule.document)?.isAdded);
  });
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
        <TextField
          label={t("own.name")}
          value={sheet.title}
          placeholder={t("common:sheet.untitled")}
          maxLength={SHEET_LIMITS.title}
          onChange={(value) => change({ title: value })}
        />
        {entries && sheet.items.length > 0 && <ItemList items={sheet.items} entries={entries} onChange={change} />}
        <p className="muted">{t("own.howToAdd")}</p>
        <div className="actions">
          <Link className="action" to={path()} onClick={() => openSheetId.set(sheet.id)}>
            <Icon name="plus" />
            {t("own.addRules")}
          </Link>
          <SheetShareButton sheet={sheet} title={title} />
          <DeleteButton id={sheet.id} title={title} />
        </div>
        {needsHandOver && <p className="muted">{t("own.needsHandOver")}</p>}
        <SetupForm setup={sheet.setup} onChange={(setup) => change({ setup })} />
      </div>
      {entries && entries.length > 0 && <SheetPreview title={title} entries={entries} setup={sheet.setup} />}
    </Page>
  );
}
