import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { ProblemList } from "./problem-list.tsx";
import type { Task, TaskFailure } from "./use-task.ts";

function megabytes(bytes: number): number {
  return Math.ceil(bytes / 1024 / 1024);
}

function FailureText({ failure }: { failure: TaskFailure }): ReactNode {
  const { t } = useTranslation("library");
  if (failure.code === "storage") return <p className="error">{t(`common:storage.${failure.fault}`)}</p>;
  const values = {
    ...failure,
    ...("bytes" in failure && { size: megabytes(failure.bytes) }),
    ...("limit" in failure && { megabytes: megabytes(failure.limit) }),
    ...("problems" in failure && { total: failure.problems.length }),
  };
  return (
    <>
      <p className="error">{t(`failure.${failure.code}`, { replace: values })}</p>
      {failure.code === "problems" && <ProblemList problems={failure.problems} />}
    </>
  );
}

export function FailureNotice({ failure }: { failure: TaskFailure }): ReactNode {
  return (
    <div className="library-failure" role="alert">
      <FailureText failure={failure} />
    </div>
  );
}

/** On a phone the status may stand below the fold, under a long list of photos. */
function bringIntoSight(status: HTMLElement | null): void {
  status?.scrollIntoView({ block: "nearest" });
}

/** A task's progress with a way to cancel it, or why it failed. Without a `label` the task is too quick to show. */
export function TaskStatus({ task, label }: { task: Task; label?: string }): ReactNode {
  const { t } = useTranslation("library");
  const { progress } = task;
  const pages = progress && progress.total > 1 ? progress : undefined;
  if (task.failure)
    return (
      <div ref={bringIntoSight}>
        <FailureNotice failure={task.failure} />
      </div>
    );
  if (!task.running || !label) return null;
  // OCR reports a page when it starts on it, and reading when it is through.
  const page = pages && Math.min(pages.total, pages.done + Number(pages.stage === "recognising"));
  return (
    <div key="progress" ref={bringIntoSight} className="library-progress">
      <p>
        <span role="status">
          {label} {progress && t(`stage.${progress.stage}`)}
        </span>{" "}
        {pages && t("pages", { done: page, total: pages.total })}
      </p>
      <progress aria-label={label} value={pages?.done} max={pages?.total} />
      <button type="button" className="button" onClick={task.cancel}>
        {t("common:cancel")}
      </button>
    </div>
  );
}
