import "#i18n/sheets-texts.ts";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { inlineText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { type SavedSheet, SHEET_LIMITS, type SheetItem } from "#core/records/saved-sheet.ts";
import { DEFAULT_SETUP } from "#core/sheets/default-sheet.ts";
import { itemKey, withoutItem } from "#core/sheets/items.ts";
import { tablesOf } from "#core/sheets/tables.ts";
import { freeSheetTitle } from "#core/sheets/titles.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { SelectField } from "#ui/fields.tsx";
import { useGame } from "#ui/game-context.ts";
import { Panel } from "#ui/panel.tsx";
import { NotSaved } from "./not-saved.tsx";
import { editorPath, newSheet, openSheetId, useSavedSheets } from "./saved-sheets.ts";
import { useEditedSheet } from "./use-edited-sheet.ts";

function useOffers(rule: Rule): { item: SheetItem; label: string }[] {
  const { t } = useTranslation("sheets");
  const named = { game: useGame().key, rule: rule.id };
  const tables = tablesOf(rule.body).map(({ table }, place) => ({
    item: { kind: "table", ...named, table: place + 1 } as const,
    label: `${t("item.table", { table: place + 1 })}: ${table.head.map(inlineText).filter(Boolean).join(", ")}`,
  }));
  return [
    { item: { kind: "rule", ...named }, label: t("item.rule") },
    ...tables,
    ...(rule.changes ? [{ item: { kind: "diff", ...named } as const, label: t("item.diff") }] : []),
  ];
}

function Offers({ rule, sheet: stored, isSaved }: { rule: Rule; sheet: SavedSheet; isSaved: boolean }): ReactNode {
  const { t } = useTranslation("sheets");
  const game = useGame();
  const { sheet, change, fault, pending } = useEditedSheet(stored);
  const chosen = new Set(sheet.items.map(itemKey));
  const isFull = sheet.items.length >= SHEET_LIMITS.items;
  return (
    <>
      {useOffers(rule).map(({ item, label }) => {
        const checked = chosen.has(itemKey(item));
        return (
          <label key={itemKey(item)} className="check">
            <input
              type="checkbox"
              checked={checked}
              disabled={isFull && !checked}
              onChange={() => change({ items: checked ? withoutItem(sheet.items, item) : [...sheet.items, item] })}
            />
            {label}
          </label>
        );
      })}
      {isFull && <p className="muted">{t("add.full", { limit: SHEET_LIMITS.items })}</p>}
      <NotSaved fault={fault} />
      <p className="muted" role="status">
        {isSaved && !pending ? t("add.saved", { count: sheet.items.length }) : "\u00a0"}
      </p>
      {isSaved && (
        <Link className="button" to={editorPath(game, sheet)}>
          {t("add.open")}
        </Link>
      )}
    </>
  );
}

function SheetChoice({ rule, sheets }: { rule: Rule; sheets: SavedSheet[] }): ReactNode {
  const { t } = useTranslation("sheets");
  const { key } = useGame();
  const [fresh] = useState(() =>
    newSheet(key, { title: freeSheetTitle("", sheets, t("common:sheet.untitled")), setup: DEFAULT_SETUP, items: [] }),
  );
  const [chosenId, setChosenId] = useState(
    () => (sheets.find(({ id }) => id === openSheetId.get()) ?? sheets[0] ?? fresh).id,
  );
  const saved = sheets.find(({ id }) => id === chosenId);
  const sheet = saved ?? fresh;
  return (
    <>
      {sheets.length > 0 && (
        <SelectField label={t("add.which")} value={sheet.id} onChange={setChosenId}>
          {sheets.map(({ id, title }) => (
            <option key={id} value={id}>
              {title.trim() || t("common:sheet.untitled")}
            </option>
          ))}
          {!sheets.some(({ id }) => id === fresh.id) && <option value={fresh.id}>{t("own.new")}</option>}
        </SelectField>
      )}
      <Offers key={sheet.id} rule={rule} sheet={sheet} isSaved={saved !== undefined} />
    </>
  );
}

export default function AddPanel({ rule, onClose }: { rule: Rule; onClose(): void }): ReactNode {
  const { t } = useTranslation("sheets");
  const sheets = useSavedSheets();
  if (!sheets) return null;
  return (
    <Panel title={t("common:sheet.add")} onClose={onClose}>
      <p>{rule.title}</p>
      <SheetChoice rule={rule} sheets={sheets} />
    </Panel>
  );
}
