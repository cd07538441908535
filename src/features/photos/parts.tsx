import { type ReactNode, Suspense, useEffect } from "react";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { isAddingPhoto } from "#ui/rule/photo-offer.tsx";
import { usePhotos } from "#ui/use-photos.ts";
import { useStore } from "#ui/use-store.ts";
import { lazyView } from "#ui/view.tsx";

const AddPhotoPanel = lazyView(() => import("./add-panel.tsx"));
const PhotoCard = lazyView(() => import("./photo-card.tsx"));
export const PhotosAmongNotes = lazyView(() => import("./photo-list.tsx"));

const stopAdding = (): void => isAddingPhoto.set(false);

export function PhotoButton({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation();
  const isAdding = useStore(isAddingPhoto);
  useEffect(() => stopAdding, []);
  return (
    <>
      <button type="button" className="action" aria-haspopup="dialog" onClick={() => isAddingPhoto.set(true)}>
        <Icon name="camera" />
        <span>{t("photo.action")}</span>
      </button>
      <Suspense>{isAdding && <AddPhotoPanel rule={rule} onClose={stopAdding} />}</Suspense>
    </>
  );
}

export function RulePhotos({ rule }: { rule: Rule }): ReactNode {
  return usePhotos(rule.id).map((photo) => <PhotoCard key={photo.id} photo={photo} rule={rule} />);
}
