import { type ReactNode, useRef, useState } from "react";
import type { Language } from "#core/model/language.ts";
import type { PickedContent } from "#core/records/imported-game.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { type JobOptions, type ReadRequest, runJob } from "#platform/import/run-job.ts";
import { Icon } from "#ui/icon.tsx";
import { Disclosure } from "./disclosure.tsx";
import { RetryForm } from "./retry-form.tsx";
import { TaskStatus } from "./task-status.tsx";
import { useDroppedFiles } from "./use-dropped-files.ts";
import { type TaskFailure, useTask } from "./use-task.ts";

interface DocumentPickerProps {
  /** The language in which the document is expected. */
  language: Language;
  hint: string;
  /** Carries on under the same progress bar and cancel button. */
  onRead(reading: PickedContent, options: JobOptions): Promise<TaskFailure | undefined>;
}

/** Takes a document by picking, dropping or pasting, and reads it. */
export function DocumentPicker({ language, hint, onRead }: DocumentPickerProps): ReactNode {
  const { t } = useTranslation("library");
  const task = useTask();
  const fileInput = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState("");
  const [last, setLast] = useState<ReadRequest>();

  const read = (request: ReadRequest): void => {
    setLast(request);
    task.run(async (options) => onRead(await runJob("read", request, options), options));
  };
  const takeFiles = ([document, ...more]: File[]): void => {
    if (more.some(({ type }) => !type.startsWith("image/"))) task.run(async () => ({ code: "several-files" }));
    else if (document) read({ document: more.length > 0 ? [document, ...more] : document, language });
  };
  const dragging = useDroppedFiles(takeFiles);

  return (
    <>
      <div className="library-drop" data-dragging={dragging || undefined}>
        <button type="button" className="button button-primary" onClick={() => fileInput.current?.click()}>
          <Icon name="plus" />
          {t("pick.file")}
        </button>
        <p className="muted">
          {hint} <span className="library-drop-hint">{t("pick.drop")}</span>
        </p>
        {/* No `accept`: on iOS it greys out files that would do. */}
        <input
          ref={fileInput}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            takeFiles([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </div>
      <TaskStatus task={task} label={t("pick.reading", { name: [last?.document].flat()[0]?.name })} />
      {task.failure && last && <RetryForm failure={task.failure} onRetry={(answer) => read({ ...last, ...answer })} />}
      <Disclosure summary={t("pick.paste")}>
        <label className="field">
          <span className="visually-hidden">{t("pick.text")}</span>
          <textarea className="input" rows={6} value={pasted} onChange={({ target }) => setPasted(target.value)} />
        </label>
        <button
          type="button"
          className="button"
          onClick={() => read({ document: { name: t("pick.text"), text: pasted }, language })}
        >
          {t("pick.readText")}
        </button>
      </Disclosure>
    </>
  );
}
