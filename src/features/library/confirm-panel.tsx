import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Panel } from "#ui/panel.tsx";
import { TaskStatus } from "./task-status.tsx";
import { useTask } from "./use-task.ts";

interface ConfirmPanelProps {
  title: string;
  /** Names the button that does it. */
  action: string;
  onConfirm(): Promise<void> | void;
  onClose(): void;
  children: ReactNode;
  /** Stands below the question. */
  details?: ReactNode;
}

/** Asks before something is lost, and stays open with the reason if doing it fails. */
export function ConfirmPanel({ title, action, onConfirm, onClose, children, details }: ConfirmPanelProps): ReactNode {
  const { t } = useTranslation();
  const task = useTask();
  const confirm = async (): Promise<undefined> => {
    await onConfirm();
    onClose();
  };
  return (
    <Panel title={title} onClose={onClose}>
      <p>{children}</p>
      {details}
      <TaskStatus task={task} />
      <div className="buttons">
        <button type="button" className="button button-danger" onClick={() => task.run(confirm)}>
          {action}
        </button>
        <button type="button" className="button" onClick={onClose}>
          {t("cancel")}
        </button>
      </div>
    </Panel>
  );
}
