import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Draft, DraftChunk } from "#core/model/draft.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import type { JobOptions } from "#platform/import/run-job.ts";
import { saveGame } from "#platform/import/save-game.ts";
import { importedGames } from "#platform/packs.ts";
import { Choice } from "#ui/choice.tsx";
import { useStore } from "#ui/use-store.ts";
import { ChunkList } from "./chunk-list.tsx";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { DraftFields } from "./draft-fields.tsx";
import { DraftCounts } from "./draft-summary.tsx";
import { focusOnMount } from "./focus-on-mount.ts";
import { otherVersion, type PendingImport, pendingImport } from "./pending-import.ts";
import { TaskStatus } from "./task-status.tsx";
import { useTask } from "./use-task.ts";

export interface Saved {
  id: string;
  /** The id of another version, which it now stands beside. */
  beside?: string;
}

function useLeavingWarning(wanted: boolean): void {
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (wanted) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [wanted]);
}

/** What was read, to be checked and saved. It stays as it is when saving fails. */
export function ImportPreview({
  reading,
  history,
  onSaved,
}: PendingImport & { onSaved(saved: Saved): void }): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const task = useTask();
  const games = useStore(importedGames);
  // Typing a name must not make the choice of a game to replace come and go.
  const [asRead] = useState(reading);
  const other = useMemo(() => otherVersion(asRead, games ?? [], language), [asRead, games, language]);
  const [replacing, setReplacing] = useState(false);
  const [discarding, setDiscarding] = useState(false);
  useLeavingWarning(history.length > 0);

  const change = (draft: Draft, edits: DraftChunk[][] = history): void =>
    pendingImport.set({ reading: { kind: "draft", draft }, history: edits });
  const discard = (): void => pendingImport.set(undefined);
  const save = async (options: JobOptions): Promise<undefined> => {
    const id = await saveGame(reading, replacing ? other?.id : undefined, options);
    onSaved({ id, beside: replacing ? undefined : other?.id });
    discard();
  };
  const draft = reading.kind === "draft" ? reading.draft : undefined;
  const undone = history.at(-1);

  return (
    <>
      <h1 ref={focusOnMount} tabIndex={-1}>
        {t("preview.title")}
      </h1>
      <div inert={task.running}>
        {draft && <DraftCounts draft={draft} />}
        {draft && <DraftFields draft={draft} onChange={change} />}
        {reading.kind === "folder" && (
          <p>
            <strong>{reading.title}</strong> · {t("common:ruleCount", { count: reading.ruleIds.length })}
          </p>
        )}
        {other && (
          <>
            <Choice
              label={t("preview.otherVersion", { title: other.entries[language].title })}
              options={[false, true].map((value) => ({ value, label: t(value ? "preview.replace" : "preview.keep") }))}
              value={replacing}
              onChange={setReplacing}
            />
            <p className="muted">{t(replacing ? "preview.replaceHint" : "preview.keepHint")}</p>
          </>
        )}
        {draft && (
          <ChunkList draft={draft} onEdit={(chunks) => change({ ...draft, chunks }, [...history, draft.chunks])} />
        )}
      </div>
      <div className="library-bar">
        <TaskStatus task={task} label={t("preview.saving")} />
        <div className="buttons" hidden={task.running}>
          <button type="button" className="button" onClick={undone ? () => setDiscarding(true) : discard}>
            {t("preview.discard")}
          </button>
          {draft && (
            <button
              type="button"
              className="button"
              disabled={!undone}
              onClick={() => undone && change({ ...draft, chunks: undone }, history.slice(0, -1))}
            >
              {t("preview.undo")}
            </button>
          )}
          <button type="button" className="button button-primary" onClick={() => task.run(save)}>
            {t("common:save")}
          </button>
        </div>
      </div>
      {discarding && (
        <ConfirmPanel
          title={t("preview.discardTitle")}
          action={t("preview.discard")}
          onConfirm={discard}
          onClose={() => setDiscarding(false)}
        >
          {t("preview.discardText")}
        </ConfirmPanel>
      )}
    </>
  );
}
