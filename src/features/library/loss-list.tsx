import type { ReactNode } from "react";
import type { Loss } from "#core/records/losses.ts";
import { useTranslation } from "#i18n/use-translation.ts";

/** Names what will lose its rule, and the mends that a new edition's words will take the place of. */
export function LossList({ losses, superseded = [] }: { losses: Loss[]; superseded?: string[] }): ReactNode {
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
          {losses.some(({ kind }) => kind === "note") && <p className="muted">{t("losses.notesStay")}</p>}
        </>
      )}
      {superseded.length > 0 && (
        <>
          <h3 className="label">{t("losses.mends")}</h3>
          <ul className="library-losses">
            {superseded.map((title, place) => (
              <li key={place}>
                <strong>{title}</strong>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
