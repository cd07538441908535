import { type ReactNode, Suspense, useState } from "react";
import { BACKUP_MEGABYTES } from "#core/records/backup/format.ts";
import type { RestorePlan } from "#core/records/backup/plan-restore.ts";
import { readBackup } from "#core/records/backup/read-backup.ts";
import { storedGameRef } from "#core/records/extension.ts";
import { isRivalRuling } from "#core/records/rulings.ts";
import { isRivalValue } from "#core/records/stored-value.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { focusOnMount } from "#ui/focus-on-mount.ts";
import { documentLabel } from "#ui/rule/source-credit.tsx";
import { useFilePicker } from "#ui/use-file-picker.tsx";
import { useIncomingFiles, useOpenFiles } from "#ui/use-incoming-files.ts";
import { usePack } from "#ui/use-pack.ts";
import { type GameProgress, type PreparedRestore, prepareRestore, restore } from "./backup-device.ts";
import { Counts, holdsAnything, useExplanation } from "./backup-status.tsx";

interface Progress {
  busy?: boolean;
  game?: GameProgress;
  /** Waits for the player's yes. */
  offered?: PreparedRestore;
  done?: RestorePlan;
  error?: unknown;
}

function KeptDocument({ game, document }: RestorePlan["keptDocuments"][number]): ReactNode {
  const { t } = useTranslation("backup");
  const info = usePack(storedGameRef(game), useLanguage())?.game;
  const title = info ? documentLabel(info, document) : document;
  return <p>{t("keptDocument", { title, game: info?.title ?? storedGameRef(game).id })}</p>;
}

function PlanSummary({ plan, heading }: { plan: RestorePlan; heading: string }): ReactNode {
  const { t } = useTranslation("backup");
  const { notes, readings, values } = plan.additions;
  const waiting = new Set<object>([
    ...notes.filter(isRivalRuling),
    ...readings.filter(({ rival }) => rival),
    ...values.filter(isRivalValue),
  ]);
  const doubled = [...plan.rivals].filter((record) => !waiting.has(record)).length;
  return (
    <>
      <p>
        <strong>{holdsAnything(plan.additions) ? heading : t("nothingNew")}</strong>
      </p>
      <Counts data={plan.additions} />
      {doubled > 0 && <p>{t("rivals", { total: doubled })}</p>}
      {waiting.size > 0 && <p>{t("waiting", { total: waiting.size })}</p>}
      <Suspense>
        {plan.keptDocuments.map((kept, place) => (
          <KeptDocument key={place} {...kept} />
        ))}
      </Suspense>
      {plan.leftOut.map(({ title }, place) => (
        <p key={place}>{t("leftOut", { title })}</p>
      ))}
    </>
  );
}

export function RestoreSection(): ReactNode {
  const { t } = useTranslation("backup");
  const explain = useExplanation();
  const [{ busy, game, offered, done, error }, setProgress] = useState<Progress>({});

  const run = (work: () => Promise<Progress>, retriable?: PreparedRestore): void => {
    setProgress({ busy: true });
    work().then(setProgress, (error) => setProgress({ error, offered: retriable }));
  };
  const showGame = (game: GameProgress): void => setProgress({ busy: true, game });
  const check = (file: File): void =>
    run(async () => ({ offered: await prepareRestore(await readBackup(file), showGame) }));
  useIncomingFiles("backup", ([file]) => check(file));
  const openFiles = useOpenFiles();
  // A file that Rozjemca did not write is most likely a backup that has lost its opening, and is refused as one.
  async function take([file]: [File, ...File[]]): Promise<void> {
    if (!(await openFiles([file], ["backup", "document"]))) check(file);
  }
  const picker = useFilePicker(take, { isSingle: true });
  const confirm = (prepared: PreparedRestore): void => run(async () => ({ done: await restore(prepared) }), prepared);

  return (
    <section>
      <h2>{t("restoreTitle")}</h2>
      <p>{t("restoreHint", { limit: BACKUP_MEGABYTES })}</p>
      <div className="buttons">
        <button type="button" className="button" disabled={busy} onClick={picker.pickFiles}>
          {t("pick")}
        </button>
      </div>
      {picker.field}
      <div role="status">
        {busy && <p>{game ? t("preparingGame", { ...game }) : t("working")}</p>}
        {game && <progress className="backup-progress" value={game.number - 1} max={game.total} aria-hidden="true" />}
        {offered && <PlanSummary plan={offered.plan} heading={t("willAdd")} />}
        {done && <PlanSummary plan={done} heading={t("added")} />}
      </div>
      <ErrorMessage>{error !== undefined && `${explain(error)} ${t("unchanged")}`}</ErrorMessage>
      {offered && holdsAnything(offered.plan.additions) && (
        <div className="buttons">
          <button ref={focusOnMount} type="button" className="button button-primary" onClick={() => confirm(offered)}>
            {t("restore")}
          </button>
          <button type="button" className="button" onClick={() => setProgress({})}>
            {t("common:cancel")}
          </button>
        </div>
      )}
    </section>
  );
}
