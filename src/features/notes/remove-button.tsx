import { type ReactNode, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { DeletePanel } from "#ui/delete-panel.tsx";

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
  const [asking, setAsking] = useState(false);
  // The focused button disappears with the thing that it deletes, so the focus moves to the page.
  const confirm = (): Promise<void> =>
    remove().then(() => document.getElementById("main")?.focus({ preventScroll: true }));
  return (
    <>
      <button
        type="button"
        className={label ? "button" : "slip-link screen-only"}
        aria-haspopup="dialog"
        onClick={() => setAsking(true)}
      >
        {label ?? t("delete")}
      </button>
      {asking && (
        <DeletePanel title={question} remove={confirm} onClose={() => setAsking(false)} cancelLabel={t("notes:keep")}>
          <p className="notes-text notes-excerpt">{text}</p>
        </DeletePanel>
      )}
    </>
  );
}
