import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { MenuLink } from "#ui/navigation.tsx";
import { useGameGaps } from "./use-game-gaps.ts";

export default function GapsLink(): ReactNode {
  const { t } = useTranslation("gaps");
  const { path } = useGame();
  const { gaps, values, strays } = useGameGaps();
  if (gaps.length + strays.length === 0) return null;
  const left = gaps.length - values.size;
  return <MenuLink to={path("notes", "gaps")}>{left > 0 ? t("link", { left }) : t("linkDone")}</MenuLink>;
}
