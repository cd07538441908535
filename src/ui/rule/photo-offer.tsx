import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { createStore } from "#platform/store.ts";
import { Icon } from "#ui/icon.tsx";

/** Whether the panel that puts a photo under the page's rule is open. */
export const isAddingPhoto = createStore(false);

/** Leads from a gap in a rule's own page to a photo of what is missing. */
export function PhotoOffer(): ReactNode {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      className="chip photo-offer screen-only"
      aria-haspopup="dialog"
      onClick={() => isAddingPhoto.set(true)}
    >
      <Icon name="camera" />
      {t("photo.add")}
    </button>
  );
}
