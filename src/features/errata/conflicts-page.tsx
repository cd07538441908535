import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Page } from "#ui/page.tsx";
import { ConflictReadings } from "#ui/rule/conflict.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";

export default function ConflictsPage(): ReactNode {
  const { t } = useTranslation("errata");
  const { conflicts } = useGame().pack;
  return (
    <Page title={t("conflicts.title")}>
      <h1>{t("conflicts.title")}</h1>
      <p className="lead">{t(conflicts.length > 0 ? "conflicts.lead" : "conflicts.empty")}</p>
      {conflicts.map((conflict) => (
        <article key={conflict.id} id={`conflict-${conflict.id}`} className="errata-entry">
          <h2>{conflict.title}</h2>
          <ConflictReadings conflict={conflict} untitled />
        </article>
      ))}
      <SourceCredit />
    </Page>
  );
}
