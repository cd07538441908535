import type { ReactNode } from "react";
import { PHOTO_LIMITS } from "#core/records/rule-photo.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { TextField } from "#ui/fields.tsx";

export function CaptionField({ caption, onChange }: { caption: string; onChange(caption: string): void }): ReactNode {
  const { t } = useTranslation("photos");
  return (
    <TextField
      label={t("captionField")}
      autoComplete="off"
      maxLength={PHOTO_LIMITS.caption}
      value={caption}
      onChange={onChange}
    />
  );
}
