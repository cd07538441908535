import type { ReactNode } from "react";
import { PHOTO_LIMITS } from "#core/records/rule-photo.ts";
import { useTranslation } from "#i18n/use-translation.ts";

export function CaptionField({ caption, onChange }: { caption: string; onChange(caption: string): void }): ReactNode {
  const { t } = useTranslation("photos");
  return (
    <label className="field">
      <span className="label">{t("captionField")}</span>
      <input
        className="input"
        autoComplete="off"
        maxLength={PHOTO_LIMITS.caption}
        value={caption}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
