import type { ReactNode } from "react";
import type { Draft } from "#core/model/draft.ts";
import { LANGUAGES } from "#core/model/language.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Choice } from "#ui/choice.tsx";

const LONGEST_NAME = 200;

/** What only the player knows of a document: what to call it, and its language. */
export function DraftFields({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactNode {
  const { t } = useTranslation("library");
  return (
    <>
      <label className="field">
        <span className="label">{t("preview.name")}</span>
        <input
          className="input"
          maxLength={LONGEST_NAME}
          value={draft.title}
          onChange={({ target }) => onChange({ ...draft, title: target.value })}
        />
      </label>
      <Choice
        label={t("preview.language")}
        options={LANGUAGES.map((value) => ({ value, label: t(`common:language.${value}`) }))}
        value={draft.language}
        onChange={(language) => onChange({ ...draft, language })}
      />
    </>
  );
}
