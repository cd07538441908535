import type { ReactNode } from "react";
import type { Game } from "#core/model/game.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";

export function documentLabel({ document }: Game): string {
  return [document.title, document.version].filter(Boolean).join(" ");
}

/** Where the text comes from and whose words it is in. */
export function SourceLine({ sections = [] }: { sections?: string[] }): ReactNode {
  const { t } = useTranslation();
  const { game } = useGame().pack;
  const place = sections.length > 0 && t("source.sections", { count: sections.length, sections: sections.join(", ") });
  const source = [...new Set([game.title, documentLabel(game)]), place].filter(Boolean).join(", ");
  return (
    <p className="source-line">
      {t("source.from", { source })} {t(`source.${game.wording}`)}
    </p>
  );
}
