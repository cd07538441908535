import "#i18n/library-texts.ts";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Rule } from "#core/model/rule.ts";
import { bookId, compareCopy, type StoredBook, storedBook } from "#core/records/stored-book.ts";
import { inPageOrder } from "#core/text/page-order.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { readRecord, write } from "#platform/database.ts";
import type { BookCopy } from "#platform/import/open-book.ts";
import { runJob } from "#platform/import/run-job.ts";
import { useGame } from "#ui/game-context.ts";
import { documentLabel } from "#ui/rule/source-credit.tsx";
import { useFilePicker } from "#ui/use-file-picker.tsx";
import { BookViewer } from "./book-viewer.tsx";
import { passwordsThisVisit } from "./passwords.ts";
import { RetryForm } from "./retry-form.tsx";
import { TaskStatus } from "./task-status.tsx";
import { useBook } from "./use-book.ts";
import { type TaskFailure, useTask } from "./use-task.ts";

interface FoundCopy {
  /** None when the device has no copy of this document. */
  book?: StoredBook;
  /** It was picked just now, and could not be stored. */
  isUnkept?: boolean;
}

/** Opens a rule's page in the player's own file, and asks for the file or its password where the device lacks it. */
export default function ShowInBook({ rule, onClose }: { rule: Rule; onClose(): void }): ReactNode {
  const { t } = useTranslation("library");
  const { key, pack } = useGame();
  const task = useTask();
  const id = bookId(key, rule.document);
  const [found, setFound] = useState<FoundCopy>();
  const [password, setPassword] = useState(() => passwordsThisVisit.get(id));
  const [picked, setPicked] = useState<File[]>([]);
  useEffect(() => {
    readRecord("books", id).then(
      (book) => setFound({ book }),
      () => setFound({}),
    );
  }, [id]);

  const imported = pack.game.documents.find((document) => document.id === rule.document)?.file;
  const lastPage = pack.rules.reduce(
    (last, { document, pages = [] }) => (document === rule.document ? Math.max(last, ...pages) : last),
    0,
  );
  const likeness = found?.book && compareCopy(found.book, imported, lastPage);
  const book = useBook({ files: likeness === "other" ? undefined : found?.book?.files, password });
  const place = useMemo(() => ({ pages: rule.pages ?? [], boxes: rule.boxes ?? [] }), [rule]);

  const unlock = (typed: string | undefined): void => {
    if (typed) passwordsThisVisit.set(id, typed);
    setPassword(typed);
  };
  const take = (copy: BookCopy): void => {
    setPicked(copy.files);
    task.run(async (options): Promise<TaskFailure | undefined> => {
      const file = await runJob("describeCopy", copy, options);
      if (compareCopy(file, imported, lastPage) === "other")
        return { code: "other-book", pages: file.pages, wanted: imported?.pages ?? lastPage };
      const record = storedBook(key, rule.document, copy.files, file);
      const stored = write(["books"], (transaction) => transaction.objectStore("books").put(record));
      const isUnkept = await stored.then(
        () => false,
        () => true,
      );
      unlock(copy.password);
      setFound({ book: record, isUnkept });
    });
  };
  const picker = useFilePicker((files) => take({ files: inPageOrder(files) }));
  const pickAgain = (
    <button type="button" className="chip" onClick={() => setFound({})}>
      {t("book.pickAnother")}
    </button>
  );

  return (
    <BookViewer
      book={book}
      place={place}
      firstPage={place.boxes[0]?.[0] ?? place.pages[0] ?? 1}
      printedPages={Object.fromEntries(rule.printedPages?.map((printed, at) => [place.pages[at], printed]) ?? [])}
      note={
        <>
          {likeness === "alike" && (
            <p className="library-book-note">
              <span>{t("book.alike")}</span> {pickAgain}
            </p>
          )}
          {found?.isUnkept && <p className="library-book-note">{t("book.unkept")}</p>}
        </>
      }
      remedy={(failure) =>
        failure.code.startsWith("password") ? (
          <RetryForm failure={failure} action={t("book.open")} onRetry={(answer) => unlock(answer.password)} />
        ) : (
          pickAgain
        )
      }
      onClose={onClose}
    >
      {found && (
        <>
          <h2>{t("book.missingTitle")}</h2>
          <p>{t("book.missing", { document: documentLabel(pack.game, rule.document) })}</p>
          <button type="button" className="button button-primary" onClick={picker.pickFiles}>
            {t("pick.file")}
          </button>
          {picker.field}
          <TaskStatus task={task} label={t("book.checking")} />
          {task.failure && (
            <RetryForm
              failure={task.failure}
              action={t("book.open")}
              onRetry={(answer) => take({ files: picked, password: answer.password })}
            />
          )}
          <p className="source-line">{t("private")}</p>
        </>
      )}
    </BookViewer>
  );
}
