import type { ReactNode } from "react";
import type { RulePhoto } from "#core/records/rule-photo.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { BlockPicture } from "./block-picture.tsx";
import { DevicePicturesContext } from "./picture-image.tsx";

/** Its caption always says whose it is, so that it is never taken for a part of the rule. */
export function PhotoFigure({ photo: { picture, caption } }: { photo: RulePhoto }): ReactNode {
  const { t } = useTranslation();
  const own = t("photo.own");
  return (
    <DevicePicturesContext value={true}>
      <BlockPicture block={{ type: "picture", picture, alt: caption, caption: caption ? `${own}: ${caption}` : own }} />
    </DevicePicturesContext>
  );
}

/** Outside a sheet, which sizes its own pictures. It takes half of the screen's height at most, so its caption is in sight. */
export function FittedPhoto({ photo }: { photo: RulePhoto }): ReactNode {
  const { width, height } = photo.picture;
  return (
    <div className="prose photo-fitted" style={{ maxWidth: `max(12rem, ${(50 * width) / height}svh)` }}>
      <PhotoFigure photo={photo} />
    </div>
  );
}
