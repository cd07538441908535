import { memo, type ReactNode } from "react";
import type { SheetItem } from "#core/records/saved-sheet.ts";
import { itemKey, withItemMoved, withoutItem } from "#core/sheets/items.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { sectionLabel } from "#ui/rule/labels.tsx";
import type { ItemEntry } from "./use-entries.ts";

interface ItemListProps {
  items: SheetItem[];
  entries: ItemEntry[];
  onChange(changes: { items: SheetItem[] }): void;
}

const MOVES = [
  { name: "up", step: -1 },
  { name: "down", step: 1 },
] as const;

export const ItemList = memo(function ItemList({ items, entries, onChange }: ItemListProps): ReactNode {
  const { t } = useTranslation("sheets");
  const entriesByKey = new Map(entries.map(({ item, entry }) => [itemKey(item), entry]));

  function remove(item: SheetItem, button: HTMLElement): void {
    const row = button.closest("li");
    (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector<HTMLElement>("button:last-child")?.focus();
    onChange({ items: withoutItem(items, item) });
  }

  return (
    <ol className="sheets-items" aria-label={t("own.items")}>
      {items.map((item, place) => {
        const entry = entriesByKey.get(itemKey(item));
        const title = entry?.title ?? (item.kind === "section" ? item.section : item.rule);
        const kind = entry ? t(`item.${item.kind}`, { table: "table" in item && item.table }) : t("item.missing");
        const name = `${title} (${kind})`;
        return (
          <li key={itemKey(item)}>
            <span>
              {title}
              <span className={entry ? "muted" : "muted error"}>
                {[entry && sectionLabel(entry.citation), kind].filter(Boolean).join(" · ")}
              </span>
            </span>
            {MOVES.map(({ name: move, step }) => (
              // The button is not `disabled`, because that would drop the focus when an item reaches the end.
              <button
                key={move}
                type="button"
                className="icon-button"
                aria-label={t(`item.${move}`, { name })}
                aria-disabled={!items[place + step]}
                onClick={() => onChange({ items: withItemMoved(items, place, step) })}
              >
                <Icon name={move} />
              </button>
            ))}
            <button
              type="button"
              className="icon-button"
              aria-label={t("item.remove", { name })}
              onClick={(event) => remove(item, event.currentTarget)}
            >
              <Icon name="close" />
            </button>
          </li>
        );
      })}
    </ol>
  );
});
