import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import type { PreparedChange } from "#platform/import/change-documents.ts";

type Cost = Pick<PreparedChange, "losses"> & Partial<Pick<PreparedChange, "superseded" | "overwritten">>;

export function hasCost({ losses, superseded = [], overwritten }: Cost): boolean {
  return [losses, superseded, ...Object.values(overwritten ?? {})].some((list) => list.length > 0);
}

function Titles({ heading, titles = [] }: { heading: string; titles?: string[] }): ReactNode {
  if (titles.length === 0) return null;
  return (
    <>
      <h3 className="label">{heading}</h3>
      <ul className="library-losses">
        {titles.map((title, place) => (
          <li key={place}>
            <strong>{title}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Names what will lose its rule, and the player's work that a new edition or another copy will take the place of. */
export function LossList({ losses, superseded, overwritten }: Cost): ReactNode {
  const { t } = useTranslation("library");
  return (
    <>
      {losses.length > 0 && (
        <>
          <h3 className="label">{t("losses.title")}</h3>
          <ul className="library-losses">
            {losses.map(({ kind, rule, text }, place) => (
              <li key={place}>
                <strong>{rule ?? t("losses.section")}</strong>
                <span className="muted">{t(`losses.${kind}`, { text })}</span>
              </li>
            ))}
          </ul>
          {losses.some(({ kind }) => kind === "note" || kind === "photo") && (
            <p className="muted">{t("losses.notesStay")}</p>
          )}
          {losses.some(({ kind }) => kind === "value") && <p className="muted">{t("losses.valuesStay")}</p>}
        </>
      )}
      <Titles heading={t("losses.mends")} titles={superseded} />
      {(["documents", "mends", "decisions"] as const).map((kind) => (
        <Titles key={kind} heading={t(`losses.overwritten.${kind}`)} titles={overwritten?.[kind]} />
      ))}
    </>
  );
}
