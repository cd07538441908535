import { type ReactNode, use, useState } from "react";
import { Link } from "react-router";
import type { SkippedPage } from "#core/model/draft.ts";
import { LANGUAGES } from "#core/model/language.ts";
import { ATTACHMENT_FORMAT, type Attachment } from "#core/records/attachment.ts";
import type { PickedContent } from "#core/records/imported-game.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { type JobOptions, runJob } from "#platform/import/run-job.ts";
import { loadPack, loadSitePack } from "#platform/packs.ts";
import { Disclosure } from "#ui/disclosure.tsx";
import { GameContext, openGame, useGame } from "#ui/game-context.ts";
import { NotFound } from "#ui/not-found.tsx";
import { Page } from "#ui/page.tsx";
import { RuleLinks } from "#ui/rule/labels.tsx";
import { documentLabel } from "#ui/rule/source-credit.tsx";
import { attachments, useAttachment } from "./attachments.ts";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { DocumentPicker } from "./document-picker.tsx";
import { SkippedPages } from "./draft-summary.tsx";
import { pendingPhotos } from "./pending-import.ts";
import type { TaskFailure } from "./use-task.ts";

function Attached({ attachment, skipped }: { attachment: Attachment; skipped: SkippedPage[] }): ReactNode {
  const { t } = useTranslation("library");
  const { pack, path } = useGame();
  const [removing, setRemoving] = useState(false);
  const matched = new Set(attachment.excerpts.map(({ rule }) => rule));
  const without = pack.rules.filter(({ id }) => !matched.has(id));
  const total = pack.rules.length;
  return (
    <>
      <div className="library-done" role="status">
        <p>
          <strong>{attachment.title}</strong>
        </p>
        <p>{t("attach.result", { matched: total - without.length, total })}</p>
      </div>
      <SkippedPages pages={skipped} />
      <div className="buttons">
        <Link className="button button-primary" to={path()}>
          {t("open")}
        </Link>
        <button type="button" className="button" aria-haspopup="dialog" onClick={() => setRemoving(true)}>
          {t("attach.remove")}
        </button>
      </div>
      {without.length > 0 && (
        <Disclosure summary={t("attach.without", { total: without.length })}>
          <RuleLinks rules={without} />
        </Disclosure>
      )}
      <h2>{t("attach.replace")}</h2>
      {removing && (
        <ConfirmPanel
          title={t("attach.removeTitle")}
          action={t("attach.remove")}
          onConfirm={() => attachments.remove(attachment.id)}
          onClose={() => setRemoving(false)}
        >
          {t("attach.removeText")}
        </ConfirmPanel>
      )}
    </>
  );
}

function AttachPage(): ReactNode {
  const { t } = useTranslation("library");
  const { ref, key, pack } = useGame();
  const attachment = useAttachment(key);
  const [skipped, setSkipped] = useState<SkippedPage[]>([]);

  const attach = async (reading: PickedContent, _: unknown, options: JobOptions): Promise<TaskFailure | undefined> => {
    if (reading.kind !== "draft") return { code: "not-a-document" };
    const loaded = await Promise.all(
      LANGUAGES.map((language) => loadSitePack(ref.id, language).catch(() => undefined)),
    );
    const match = await runJob("match", { draft: reading.draft, packs: loaded.filter((one) => !!one) }, options);
    if (match.excerpts.length === 0) return { code: "no-match" };
    await attachments.put({ id: key, format: ATTACHMENT_FORMAT, updatedAt: Date.now(), ...match });
    pendingPhotos.set([]);
    setSkipped(reading.draft.summary.skippedPages);
  };

  return (
    <Page title={t("attach.title")}>
      <p className="label">{pack.game.title}</p>
      <h1>{t("attach.title")}</h1>
      {attachment ? <Attached attachment={attachment} skipped={skipped} /> : <p className="lead">{t("attach.lead")}</p>}
      <DocumentPicker
        language={pack.game.language}
        hint={t("attach.hint", { document: documentLabel(pack.game) })}
        onRead={attach}
      />
      <p className="source-line">{t("private")}</p>
    </Page>
  );
}

/** Attaches the player's copy of a document to a bundled game. */
export function AttachView({ id }: { id: string }): ReactNode {
  const ref = { id, imported: false };
  const pack = use(loadPack(ref, useLanguage()));
  if (!pack) return <NotFound />;
  return (
    <GameContext value={openGame(ref, pack)}>
      <AttachPage key={id} />
    </GameContext>
  );
}
