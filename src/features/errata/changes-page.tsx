import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Page } from "#ui/page.tsx";
import { Differences } from "./differences.tsx";
import { markAsSeen, useUnseen } from "./unseen.ts";

export default function ChangesPage(): ReactNode {
  const { t } = useTranslation("errata");
  const game = useGame();
  const unseen = useUnseen();
  const differences = typeof unseen === "object" ? unseen : [];
  const state = typeof unseen === "string" ? unseen : differences.length > 0 ? "lead" : "none";
  return (
    <Page title={t("changes.title")} className="errata-page">
      <h1>{t("changes.title")}</h1>
      <p className="lead" role="status">
        {t(`changes.${state}`)}
      </p>
      {differences.length > 0 && (
        <>
          <Differences differences={differences} />
          <p className="buttons">
            <button type="button" className="button button-primary" onClick={() => markAsSeen(game.ref.id)}>
              {t("changes.dismiss")}
            </button>
          </p>
        </>
      )}
    </Page>
  );
}
