import { type ReactNode, useMemo, useState } from "react";
import { gameKey } from "#core/model/addresses.ts";
import type { Draft } from "#core/model/draft.ts";
import { type DocumentKind, FIRST_DOCUMENT } from "#core/model/game.ts";
import { hasWork, type Mending, startMending } from "#core/model/mending.ts";
import { bookId } from "#core/records/stored-book.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { type JobOptions, runJob } from "#platform/import/run-job.ts";
import { type SavedImport, saveGame } from "#platform/import/save-game.ts";
import { importedGames } from "#platform/packs.ts";
import { Choice } from "#ui/choice.tsx";
import { useStore } from "#ui/use-store.ts";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { ColourQuestion, KindChoice, LanguageChoice, NameField } from "./draft-fields.tsx";
import { DraftCounts } from "./draft-summary.tsx";
import { focusOnMount } from "./focus-on-mount.ts";
import { Mender } from "./mender.tsx";
import { MendingBar } from "./mending-bar.tsx";
import { passwordsThisVisit } from "./passwords.ts";
import { otherVersion, type PendingImport, pendingImport, pendingPhotos } from "./pending-import.ts";
import { useTask } from "./use-task.ts";

export interface Saved extends SavedImport {
  /** The id of another version, which it now stands beside. */
  beside?: string;
}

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
  const { request, reading, mending, replacing = false } = pending;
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
        reading: { ...again, draft: { ...again.draft, title: draft.title } },
        mending: startMending(again.draft.chunks),
      });
    });
  };
  /** Errata differ from the other kinds in how colours and strokes are read, which only a PDF or a Word file has. */
  const chooseKind = (kind: DocumentKind): void => {
    if (!draft) return;
    const hasColours = files.length === 1 && /\.(?:pdf|do[ct][xm]?)$/i.test(files[0]?.name ?? "");
    const needsRereading =
      (hasColours || draft.summary.undecidedRed) &&
      (kind === "errata") !== (draft.kind === "errata" && !draft.summary.undecidedRed);
    if (!needsRereading) changeDraft({ kind, summary: { ...draft.summary, undecidedRed: undefined } });
    else if (isMended) setAskedKind(kind);
    else reread(kind);
  };
  const save = (): void => {
    setDoing("saving");
    task.run(async (options: JobOptions): Promise<undefined> => {
      const mended =
        draft && mending ? ({ kind: "draft", draft: { ...draft, chunks: mending.chunks } } as const) : reading;
      const saved = await saveGame(
        { reading: mended, files: draft?.file ? files : [], replaces: replacing ? other?.id : undefined },
        options,
      );
      const book = bookId(gameKey({ id: saved.id, imported: true }), FIRST_DOCUMENT);
      if (request.password) passwordsThisVisit.set(book, request.password);
      onSaved({ ...saved, beside: replacing ? undefined : other?.id });
      if (Array.isArray(request.document)) pendingPhotos.set([]);
      discard();
    });
  };

  return (
    <>
      <h1 ref={focusOnMount} tabIndex={-1}>
        {t("preview.title")}
      </h1>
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
            <NameField name={draft.title} onChange={(title) => changeDraft({ title })} />
            <KindChoice kind={draft.kind ?? "rulebook"} onChange={chooseKind} />
            <LanguageChoice language={draft.language} onChange={(chosen) => changeDraft({ language: chosen })} />
          </>
        )}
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
              onChange={(chosen) => change({ replacing: chosen })}
            />
            <p className="muted">{t(replacing ? "preview.replaceHint" : "preview.keepHint")}</p>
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
