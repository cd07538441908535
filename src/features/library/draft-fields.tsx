import type { ReactNode } from "react";
import type { Draft } from "#core/model/draft.ts";
import { DOCUMENT_KINDS, type DocumentKind } from "#core/model/game.ts";
import { LANGUAGES, type Language } from "#core/model/language.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Choice } from "#ui/choice.tsx";
import { TextField } from "#ui/fields.tsx";
import { Notice } from "#ui/rule/notice.tsx";

// What only the player knows of a document.

const LONGEST_NAME = 200;

export function NameField({
  name,
  label,
  onChange,
}: {
  name: string;
  label?: string;
  onChange(name: string): void;
}): ReactNode {
  const { t } = useTranslation("library");
  return <TextField label={label ?? t("preview.name")} maxLength={LONGEST_NAME} value={name} onChange={onChange} />;
}

export function DateField({
  date,
  onChange,
}: {
  date: string | undefined;
  onChange(date: string | undefined): void;
}): ReactNode {
  const { t } = useTranslation("library");
  return (
    <>
      <TextField
        label={t("documents.date")}
        type="date"
        max="9999-12-31"
        defaultValue={date}
        onChange={(value) => onChange(value || undefined)}
      />
      <p className="muted">{t("documents.dateHint")}</p>
    </>
  );
}

export function LanguageChoice({
  language,
  onChange,
}: {
  language: Language;
  onChange(language: Language): void;
}): ReactNode {
  const { t } = useTranslation("library");
  return (
    <Choice
      label={t("preview.language")}
      options={LANGUAGES.map((value) => ({ value, label: t(`common:language.${value}`) }))}
      value={language}
      onChange={onChange}
    />
  );
}

/** While none is chosen, the document's own title decides. */
export function KindChoice({
  kind,
  onChange,
}: {
  kind: DocumentKind | undefined;
  onChange(kind: DocumentKind): void;
}): ReactNode {
  const { t } = useTranslation("library");
  return (
    <Choice<DocumentKind | undefined>
      label={t(kind ? "kind.label" : "kind.optional")}
      options={DOCUMENT_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
      value={kind}
      onChange={(chosen) => chosen && onChange(chosen)}
    />
  );
}

interface ColourQuestionProps {
  red: NonNullable<Draft["summary"]["undecidedRed"]>;
  onAnswer(isWithdrawn: boolean): void;
}

const PAGES_NAMED = 8;

/** Red text that the document does not explain stays in force until the player says otherwise. */
export function ColourQuestion({ red: { pages, example }, onAnswer }: ColourQuestionProps): ReactNode {
  const { t } = useTranslation("library");
  const named = pages.slice(0, PAGES_NAMED).join(", ") + (pages.length > PAGES_NAMED ? "…" : "");
  return (
    <Notice kind="warning" label={t("red.title")}>
      <p>
        {t("red.question", { example })} {pages.length > 0 && t("red.pages", { pages: named })}
      </p>
      <div className="buttons">
        <button type="button" className="button" onClick={() => onAnswer(false)}>
          {t("red.inForce")}
        </button>
        <button type="button" className="button" onClick={() => onAnswer(true)}>
          {t("red.withdrawn")}
        </button>
      </div>
    </Notice>
  );
}
