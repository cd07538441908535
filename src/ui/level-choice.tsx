import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { chosenLevel } from "#platform/settings.ts";
import { Choice } from "./choice.tsx";
import { useGame, useLevel } from "./game-context.ts";

export function LevelChoice({ hideLabel }: { hideLabel?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { key, pack } = useGame();
  const level = useLevel();
  if (pack.game.levels.length < 2) return null;
  const options = [
    { value: undefined, label: t("level.all") },
    ...pack.game.levels.map(({ id, title }) => ({ value: id, label: title })),
  ];
  return (
    <Choice
      label={t("level.choose")}
      hideLabel={hideLabel}
      options={options}
      value={level}
      onChange={chosenLevel(key).set}
    />
  );
}
