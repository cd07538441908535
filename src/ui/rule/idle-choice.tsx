import "#i18n/rulings-texts.ts";
import type { ReactNode } from "react";
import type { StoredChoice } from "#core/records/stored-choice.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { storedChoices } from "#platform/rulings.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { useSaving } from "#ui/use-saving.ts";
import { Notice } from "./notice.tsx";

interface IdleChoiceProps {
  choice: StoredChoice;
  reason: "rival" | "underEvent" | "readingGone" | "conflictGone" | "gameGone";
  /** Puts it in force. */
  onTake?(): void;
}

/** A choice that the device holds and does not apply, with the reason. */
export function IdleChoice({ choice, reason, onTake }: IdleChoiceProps): ReactNode {
  const { t } = useTranslation("rulings");
  const { attempt, failure } = useSaving();
  const { id, text, author, conflictTitle } = choice;
  // The focused button disappears with the choice, so the focus moves to what holds it.
  const discard = (button: Element): void => {
    const around = button.closest<HTMLElement>("dialog, main");
    attempt(storedChoices.remove(id).then(() => around?.focus({ preventScroll: true })));
  };
  return (
    <Notice kind="note" label={t(`idle.${reason}`)}>
      <p className="ruling-text">
        {(reason === "conflictGone" || reason === "gameGone") && <strong>{conflictTitle}: </strong>}
        {text} {author && `(${author})`}
      </p>
      <ErrorMessage>{failure}</ErrorMessage>
      <div className="chips screen-only">
        {onTake && (
          <button type="button" className="chip" onClick={onTake}>
            {t("take")}
          </button>
        )}
        <button type="button" className="chip" onClick={({ currentTarget }) => discard(currentTarget)}>
          {t("common:delete")}
        </button>
      </div>
    </Notice>
  );
}
