import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { preference } from "#platform/preference.ts";
import type { Store } from "#platform/store.ts";
import { Choice } from "#ui/choice.tsx";
import { DIFF_LAYOUTS, type DiffLayout } from "#ui/diff/diff-view.tsx";
import { useStore } from "#ui/use-store.ts";

const WIDE = "(width >= 700px)";

const isWide: Store<boolean> = {
  initial: false,
  get: () => matchMedia(WIDE).matches,
  subscribe(listener: () => void): () => void {
    const query = matchMedia(WIDE);
    query.addEventListener("change", listener);
    return () => query.removeEventListener("change", listener);
  },
};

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
