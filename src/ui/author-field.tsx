import "#i18n/rulings-texts.ts";
import type { ReactNode } from "react";
import { LONGEST_AUTHOR } from "#core/records/note.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { lastAuthor } from "#platform/rulings.ts";

interface AuthorFieldProps {
  value: string;
  onChange?(author: string): void;
  /** The player has left the field, or pressed Enter in it. */
  onDone?(): void;
}

/** Asks who rules, and remembers the name for the next ruling. */
export function AuthorField({ value, onChange, onDone }: AuthorFieldProps): ReactNode {
  const { t } = useTranslation("rulings");
  return (
    <label className="field screen-only">
      <span className="label">{t("author")}</span>
      <input
        className="input"
        value={value}
        maxLength={LONGEST_AUTHOR}
        placeholder={t("authorHint")}
        onChange={({ target }) => {
          lastAuthor.set(target.value);
          onChange?.(target.value);
        }}
        onBlur={onDone}
        onKeyDown={({ key }) => key === "Enter" && onDone?.()}
      />
    </label>
  );
}
