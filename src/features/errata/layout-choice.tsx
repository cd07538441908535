import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { preference } from "#platform/preference.ts";
import { screenAtLeast } from "#platform/screen.ts";
import { Choice } from "#ui/choice.tsx";
import { DIFF_LAYOUTS, type DiffLayout } from "#ui/diff/diff-view.tsx";
import { useStore } from "#ui/use-store.ts";

const isWide = screenAtLeast(700, false);

const chosenLayout = preference<DiffLayout>("diff-layout", "beside", (value) =>
  DIFF_LAYOUTS.includes(value as DiffLayout),
);

function useLayouts(): DiffLayout[] {
  const wide = useStore(isWide);
  return DIFF_LAYOUTS.filter((layout) => wide || layout !== "beside");
}

/** The reader's choice, where the screen has room for it. */
export function useLayout(): DiffLayout {
  const chosen = useStore(chosenLayout);
  return useLayouts().includes(chosen) ? chosen : "inline";
}

export function LayoutChoice(): ReactNode {
  const { t } = useTranslation("errata");
  const options = useLayouts().map((value) => ({ value, label: t(`layout.${value}`) }));
  return (
    <Choice label={t("layout.label")} hideLabel options={options} value={useLayout()} onChange={chosenLayout.set} />
  );
}
