import type { ReactNode } from "react";
import { type PageSetup, SHEET_LIMITS } from "#core/records/saved-sheet.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import type { Layout } from "./layout/lay-out.ts";
import type { GameEntry } from "./source.tsx";

/** A longer list of what to remove is folded away. */
const MOST_NAMED = 5;

interface OutcomeProps {
  layout: Layout;
  setup: PageSetup;
  entries: GameEntry[];
}

function Advice({ layout: { pages, size, toRemove = [] }, setup, entries }: OutcomeProps): ReactNode {
  const { t } = useTranslation("sheets");
  const removed = toRemove.flatMap((place) => entries[place] ?? []);
  const isMixed = entries.some(({ game }) => game.key !== entries[0]?.game.key);
  // A rule, its table and its change share a title, and so may two games' rules.
  const names = removed.map(({ entry, game, item }) => {
    const isPart = item?.kind === "table" || item?.kind === "diff";
    const kind = isPart && t(`item.${item.kind}`, { table: "table" in item && item.table });
    return [entry.title, isMixed && game.pack.game.shortTitle, kind].filter(Boolean).join(" · ");
  });
  return (
    <div className="sheets-advice">
      <p className="error">
        {t("preview.tooLong", { count: setup.pages, size })}{" "}
        {pages <= SHEET_LIMITS.pages && t("preview.allow", { count: pages })}
      </p>
      {names.length > 0 && (
        <details open={names.length <= MOST_NAMED}>
          <summary>{t("preview.remove", { count: names.length })}</summary>
          <ul>
            {names.map((name, place) => (
              <li key={place}>{name}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

/** What came of laying a sheet out, and what to do if it is too long. */
export function LayoutOutcome({ layout, setup, entries }: OutcomeProps): ReactNode {
  const { t } = useTranslation("sheets");
  return (
    <>
      <p className="muted">{t("preview.outcome", { count: layout.pages, size: layout.size })}</p>
      {/* Safari ignores the paper that the page asks for, and shrinks the sheet onto whatever its dialog has. */}
      <p className="muted">{t(`preview.choose.${setup.orientation}`, { paper: t(`setup.${setup.paper}`) })}</p>
      {layout.isReordered && <p>{t("preview.reordered")}</p>}
      {layout.toRemove && <Advice layout={layout} setup={setup} entries={entries} />}
    </>
  );
}
