import { type ReactNode, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { Panel } from "#ui/panel.tsx";
import { useSaving } from "#ui/use-saving.ts";

interface RemoveButtonProps {
  question: string;
  /** What would be lost. */
  text: string;
  remove(): Promise<void>;
  /** Draws it as a full button with this label. */
  label?: string;
}

/** Shows what is about to be deleted, and asks first. */
export function RemoveButton({ question, text, remove, label }: RemoveButtonProps): ReactNode {
  const { t } = useTranslation();
  const { attempt, failure, dismiss } = useSaving();
  const [asking, setAsking] = useState(false);
  const close = (): void => {
    setAsking(false);
    dismiss();
  };
  // The focused button disappears with the thing that it deletes, so the focus moves to the page.
  const confirm = (): Promise<boolean> =>
    attempt(remove().then(() => document.getElementById("main")?.focus({ preventScroll: true })));
  return (
    <>
      <button
        type="button"
        className={label ? "button" : "notes-link screen-only"}
        aria-haspopup="dialog"
        onClick={() => setAsking(true)}
      >
        {label ?? t("delete")}
      </button>
      {asking && (
        <Panel title={question} onClose={close}>
          <p className="notes-text notes-excerpt">{text}</p>
          <ErrorMessage>{failure}</ErrorMessage>
          <div className="buttons">
            <button type="button" className="button button-danger" onClick={confirm}>
              {t("delete")}
            </button>
            <button type="button" className="button" onClick={close}>
              {t("notes:keep")}
            </button>
          </div>
        </Panel>
      )}
    </>
  );
}
