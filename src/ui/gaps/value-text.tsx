import "#i18n/gaps-texts.ts";
import type { ReactNode } from "react";
import { COLOUR_NAMES } from "#core/model/fill-gaps.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import type { Answer } from "./save-value.ts";

/** A value on its own, outside any rule. */
export function ValueText({ value: { text, colour } }: { value: Answer }): ReactNode {
  const { t } = useTranslation("gaps");
  const language = useLanguage();
  if (!colour) return text || t("common:mark.filled.confirmed");
  return (
    <span className="colour" data-colour={colour}>
      {COLOUR_NAMES[language][colour]}
    </span>
  );
}
