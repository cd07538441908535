import type { ReactNode, SubmitEvent } from "react";
import { ENCODINGS } from "#core/model/draft.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { SelectField, TextField } from "#ui/fields.tsx";
import { focusOnMount } from "#ui/focus-on-mount.ts";
import type { TaskFailure } from "./use-task.ts";

interface RetryFormProps {
  failure: TaskFailure;
  /** Names the button that tries again. */
  action: string;
  onRetry(answer: { password?: string; encoding?: string }): void;
}

/** Asks for what a failed reading lacked, where that is a password or an encoding. */
export function RetryForm({ failure, action, onRetry }: RetryFormProps): ReactNode {
  const { t } = useTranslation("library");
  const needsPassword = failure.code === "password-needed" || failure.code === "password-wrong";
  if (!needsPassword && failure.code !== "wrong-encoding") return null;
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onRetry(Object.fromEntries(new FormData(event.currentTarget)));
  };
  return (
    <form className="library-retry" onSubmit={submit}>
      {needsPassword ? (
        <TextField
          label={t("pick.password")}
          ref={focusOnMount}
          type="password"
          name="password"
          autoComplete="off"
          required
        />
      ) : (
        <SelectField label={t("pick.encoding")} ref={focusOnMount} name="encoding">
          {ENCODINGS.map((encoding) => (
            <option key={encoding} value={encoding}>
              {encoding.toUpperCase()}
            </option>
          ))}
        </SelectField>
      )}
      <button type="submit" className="button button-primary">
        {action}
      </button>
    </form>
  );
}
