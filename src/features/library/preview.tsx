import { type ReactNode, useMemo, useState } from "react";
import { type GameRef, gameKey } from "#core/model/addresses.ts";
import type { Draft } from "#core/model/draft.ts";
import { isBook } from "#core/model/errata.ts";
import { type DocumentKind, FIRST_DOCUMENT } from "#core/model/game.ts";
import { hasWork, type Mending, startMending } from "#core/model/mending.ts";
import { bookId } from "#core/records/stored-book.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import {
  commitChange,
  type DocumentRequest,
  type PreparedChange,
  prepareChange,
  prepareFolder,
} from "#platform/import/change-documents.ts";
import { type JobOptions, runJob } from "#platform/import/run-job.ts";
import { saveGame } from "#platform/import/save-game.ts";
import { importedGames } from "#platform/packs.ts";
import { Choice } from "#ui/choice.tsx";
import { focusOnMount } from "#ui/focus-on-mount.ts";
import { useStore } from "#ui/use-store.ts";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { ColourQuestion, DateField, KindChoice, LanguageChoice, NameField } from "./draft-fields.tsx";
import { DraftCounts } from "./draft-summary.tsx";
import { hasCost, LossList } from "./loss-list.tsx";
import { Mender } from "./mender.tsx";
import { MendingBar } from "./mending-bar.tsx";
import { passwordsThisVisit } from "./passwords.ts";
import { otherVersion, type PendingImport, pendingImport, pendingPhotos } from "./pending-import.ts";
import type { Saved } from "./saved-notice.tsx";
import { useTask } from "./use-task.ts";

/** What was read, to be checked and saved. It stays as it is when saving fails. */
export function ImportPreview({
  pending,
  onSaved,
}: {
  pending: PendingImport;
  onSaved(saved: Saved): void;
}): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const task = useTask();
  const [doing, setDoing] = useState<"saving" | "rereading">("saving");
  const [askedKind, setAskedKind] = useState<DocumentKind>();
  const games = useStore(importedGames);
  const { request, reading, mending, target, replacing = false } = pending;
  const [costly, setCostly] = useState<PreparedChange>();
  // Typing a name must not make the choice of a game to replace come and go.
  const [asRead] = useState(reading);
  const other = useMemo(() => otherVersion(asRead, games ?? [], language), [asRead, games, language]);
  const draft = reading.kind === "draft" ? reading.draft : undefined;
  const files = useMemo(() => [request.document].flat().filter((each) => each instanceof File), [request.document]);
  const isMended = mending !== undefined && hasWork(mending);

  const change = (changes: Partial<PendingImport>): void => pendingImport.set({ ...pending, ...changes });
  const changeDraft = (changes: Partial<Draft>): void =>
    draft && change({ reading: { kind: "draft", draft: { ...draft, ...changes } } });
  const setMending = (changed: Mending): void => change({ mending: changed });
  const discard = (): void => pendingImport.set(undefined);

  const reread = (kind: DocumentKind): void => {
    setDoing("rereading");
    task.run(async (options): Promise<undefined> => {
      const again = await runJob("read", { ...request, kind, language: draft?.language ?? request.language }, options);
      if (again.kind !== "draft" || !draft) return;
      change({
        reading: { ...again, draft: { ...again.draft, title: draft.title, date: draft.date } },
        mending: startMending(again.draft.chunks),
      });
    });
  };
  /** Errata differ in how a PDF's or Word file's colours and strokes are read, and beside a book they are cut into entries. */
  const chooseKind = (kind: DocumentKind): void => {
    if (!draft) return;
    const hasColours = files.length === 1 && /\.(?:pdf|do[ct][xm]?)$/i.test(files[0]?.name ?? "");
    const needsRereading =
      (hasColours || draft.summary.undecidedRed) &&
      (kind === "errata") !== (draft.kind === "errata" && !draft.summary.undecidedRed);
    const isCutOtherwise = target && isBook({ kind }) !== isBook({ kind: draft.kind ?? "rulebook" });
    if (!needsRereading && !isCutOtherwise)
      changeDraft({ kind, summary: { ...draft.summary, undecidedRed: undefined } });
    else if (isMended) setAskedKind(kind);
    else reread(kind);
  };
  const finish = (saved: Saved): void => {
    const book = bookId(gameKey(saved.game), saved.change?.document ?? FIRST_DOCUMENT);
    if (request.password) passwordsThisVisit.set(book, request.password);
    onSaved(saved);
    if (Array.isArray(request.document)) pendingPhotos.set([]);
    discard();
  };
  const keptFiles = draft?.file ? files : [];
  const commit = async (prepared: PreparedChange): Promise<void> =>
    finish({ game: prepared.game, change: prepared, ...(await commitChange(prepared, keptFiles)) });
  const mends = mending && { chunks: mending.chunks, mergedInto: mending.mergedInto };
  const prepare = (game: GameRef, options: JobOptions): Promise<PreparedChange> => {
    if (reading.kind === "folder") return prepareFolder(game, language, reading, options);
    // A new edition that names no kind keeps the kind of the old one.
    const draft = { ...reading.draft, kind: reading.draft.kind ?? (replacing ? undefined : "rulebook") };
    const change: DocumentRequest["change"] = replacing
      ? { kind: "replace", document: target?.edition?.id, draft }
      : { kind: "add", draft };
    return prepareChange(game, language, { change, mends }, options);
  };
  const changedGame = target?.game ?? (replacing && other ? { id: other.id, imported: true } : undefined);
  const save = (): void => {
    setDoing("saving");
    task.run(async (options: JobOptions): Promise<undefined> => {
      if (!changedGame) {
        const { id, isFileLeftOut } = await saveGame({ reading, mends, files: keptFiles }, options);
        return void finish({ game: { id, imported: true }, isFileLeftOut, beside: other?.id });
      }
      const prepared = await prepare(changedGame, options);
      if (hasCost(prepared)) setCostly(prepared);
      else await commit(prepared);
    });
  };
  const otherTitle = target ? target.edition?.title : other?.entries[language].title;

  return (
    <>
      <h1 ref={focusOnMount} tabIndex={-1}>
        {t("preview.title")}
      </h1>
      {target && <p className="lead">{t("documents.target", { title: target.title })}</p>}
      <div inert={task.running}>
        {draft && mending && <DraftCounts summary={draft.summary} chunks={mending.chunks} />}
        {draft?.summary.undecidedRed && (
          <ColourQuestion
            red={draft.summary.undecidedRed}
            onAnswer={(isWithdrawn) =>
              isWithdrawn
                ? chooseKind("errata")
                : changeDraft({ summary: { ...draft.summary, undecidedRed: undefined } })
            }
          />
        )}
        {draft && (
          <>
            <NameField
              label={changedGame && t("documents.name")}
              name={draft.title}
              onChange={(title) => changeDraft({ title })}
            />
            <KindChoice kind={draft.kind ?? "rulebook"} onChange={chooseKind} />
            <DateField date={draft.date} onChange={(date) => changeDraft({ date })} />
            <LanguageChoice language={draft.language} onChange={(chosen) => changeDraft({ language: chosen })} />
          </>
        )}
        {reading.kind === "folder" && (
          <p>
            <strong>{reading.title}</strong> · {t("common:ruleCount", { count: reading.ruleIds.length })}
          </p>
        )}
        {otherTitle !== undefined && (
          <>
            <Choice
              label={t("preview.otherVersion", { title: otherTitle })}
              options={[false, true].map((value) => ({ value, label: t(value ? "preview.replace" : "preview.keep") }))}
              value={replacing}
              onChange={(chosen) => change({ replacing: chosen })}
            />
            <p className="muted">
              {t(
                replacing
                  ? draft
                    ? "preview.replaceHint"
                    : "preview.replaceFolderHint"
                  : target
                    ? "documents.keepHint"
                    : "preview.keepHint",
              )}
            </p>
          </>
        )}
        {draft && mending && (
          <Mender
            draft={draft}
            mending={mending}
            copy={draft.file ? { files, password: request.password } : {}}
            onChange={setMending}
          />
        )}
      </div>
      <MendingBar
        task={task}
        label={t(`preview.${doing}`)}
        mending={mending}
        hasWork={isMended}
        discardTitle={t("preview.discardTitle")}
        onChange={setMending}
        onDiscard={discard}
        onSave={save}
      />
      {costly && (
        <ConfirmPanel
          title={t("orphans.title")}
          action={t("orphans.goOn")}
          details={<LossList {...costly} />}
          onConfirm={() => commit(costly)}
          onClose={() => setCostly(undefined)}
        >
          {t("losses.lead")}
        </ConfirmPanel>
      )}
      {askedKind && (
        <ConfirmPanel
          title={t("kind.rereadTitle")}
          action={t("pick.retry")}
          onConfirm={() => reread(askedKind)}
          onClose={() => setAskedKind(undefined)}
        >
          {t("kind.rereadText")}
        </ConfirmPanel>
      )}
    </>
  );
}
