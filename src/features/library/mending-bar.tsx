import { type ReactNode, useEffect, useState } from "react";
import { type Mending, unfinishedChunk, withLastUndone } from "#core/model/mending.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { TaskStatus } from "./task-status.tsx";
import { useOpenChunk } from "./use-open-chunk.ts";
import type { Task } from "./use-task.ts";

interface MendingBarProps {
  task: Task;
  /** Says what the task is doing. */
  label: string;
  /** None for a zip, which is taken as it is. */
  mending: Mending | undefined;
  /** Whether leaving would lose anything that the player did. */
  hasWork: boolean;
  discardTitle: string;
  onChange(mending: Mending): void;
  onDiscard(): void;
  onSave(): void;
}

function useLeavingWarning(wanted: boolean): void {
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (wanted) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [wanted]);
}

/** Discards, undoes and saves. Text that was typed and not applied must be settled before saving. */
export function MendingBar({
  task,
  label,
  mending,
  hasWork,
  discardTitle,
  onChange,
  onDiscard,
  onSave,
}: MendingBarProps): ReactNode {
  const { t } = useTranslation("library");
  const [, show] = useOpenChunk();
  const [discarding, setDiscarding] = useState(false);
  useLeavingWarning(hasWork);
  const unfinished = mending && unfinishedChunk(mending);
  return (
    <div className="library-bar">
      <TaskStatus task={task} label={label} />
      {unfinished && <p className="library-hint">{t("preview.unfinished", { title: unfinished.title })}</p>}
      {mending && mending.history.length > 0 && !unfinished && !task.running && (
        <p className="library-hint">{t("preview.unsaved", { total: mending.history.length })}</p>
      )}
      <div className="buttons" hidden={task.running}>
        <button type="button" className="button" onClick={hasWork ? () => setDiscarding(true) : onDiscard}>
          {t("preview.discard")}
        </button>
        {mending && (
          <button
            type="button"
            className="button"
            disabled={mending.history.length === 0}
            onClick={() => onChange(withLastUndone(mending))}
          >
            {t("preview.undo")}
          </button>
        )}
        <button
          type="button"
          className="button button-primary"
          // A chunk's "Done" lies over this button, which would take the second tap of a double one.
          onClick={({ detail }) => detail < 2 && (unfinished ? show(unfinished.id) : onSave())}
        >
          {unfinished ? t("preview.finish") : t("common:save")}
        </button>
      </div>
      {discarding && (
        <ConfirmPanel
          title={discardTitle}
          action={t("preview.discard")}
          onConfirm={onDiscard}
          onClose={() => setDiscarding(false)}
        >
          {t("preview.discardText")}
        </ConfirmPanel>
      )}
    </div>
  );
}
