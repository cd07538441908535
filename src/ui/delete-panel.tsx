import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "./error-message.tsx";
import { Panel } from "./panel.tsx";
import { useSaving } from "./use-saving.ts";

interface DeletePanelProps {
  title: string;
  /** Deletes the record, and then leads on from it. */
  remove(): Promise<unknown>;
  onClose(): void;
  /** Words for the way back, where "Cancel" could be misread. */
  cancelLabel?: string;
  /** What would be lost. */
  children?: ReactNode;
}

/** Asks before a record is deleted, and stays open with the reason if that fails. */
export function DeletePanel({ title, remove, onClose, cancelLabel, children }: DeletePanelProps): ReactNode {
  const { t } = useTranslation();
  const { attempt, failure } = useSaving();
  return (
    <Panel title={title} onClose={onClose}>
      {children}
      <ErrorMessage>{failure}</ErrorMessage>
      <div className="buttons">
        <button type="button" className="button button-danger" onClick={() => attempt(remove())}>
          {t("delete")}
        </button>
        <button type="button" className="button" onClick={onClose}>
          {cancelLabel ?? t("cancel")}
        </button>
      </div>
    </Panel>
  );
}
