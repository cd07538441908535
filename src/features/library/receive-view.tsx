import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link, useNavigate } from "react-router";
import { address, gameKey } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { acceptReceipt, prepareReceipt, type Receipt } from "#platform/import/hand-over.ts";
import { lendPictures } from "#platform/pictures.ts";
import { focusOnMount } from "#ui/focus-on-mount.ts";
import { Icon } from "#ui/icon.tsx";
import { Page } from "#ui/page.tsx";
import { Notice } from "#ui/rule/notice.tsx";
import { DevicePicturesContext } from "#ui/rule/picture-image.tsx";
import { documentLabel } from "#ui/rule/source-credit.tsx";
import { useFilePicker } from "#ui/use-file-picker.tsx";
import { useIncomingFiles, useOpenFiles } from "#ui/use-incoming-files.ts";
import { awaitedLink } from "./awaited-link.ts";
import { hasCost, LossList } from "./loss-list.tsx";
import { ChangedRules, SavedNotice } from "./saved-notice.tsx";
import { TaskStatus } from "./task-status.tsx";
import { useDroppedFiles } from "./use-dropped-files.ts";
import { useTask } from "./use-task.ts";

function Contents({ receipt: { pack, packed, documents, updatedAt, game } }: { receipt: Receipt }): ReactNode {
  const { t } = useTranslation("library");
  const date = new Date(updatedAt).toLocaleString(pack.language, { dateStyle: "long", timeStyle: "short" });
  const pictures = game.imported ? packed.pictures.length : 0;
  return (
    <section className="library-received">
      <h2 ref={focusOnMount} tabIndex={-1}>
        {pack.game.title}
      </h2>
      <p className="muted">
        {[t("receive.version", { date }), pictures > 0 && t("receive.pictures", { total: pictures })]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <ul className="library-losses">
        {pack.game.documents
          .filter(({ id }) => documents.includes(id))
          .map(({ id, kind, date: published }) => {
            const count = pack.rules.filter(({ document }) => document === id).length;
            const facts = [t(`library-links:kind.${kind}`), published, t("common:ruleCount", { count })];
            return (
              <li key={id}>
                <strong>{documentLabel(pack.game, id)}</strong>
                <span className="muted">{facts.filter(Boolean).join(" · ")}</span>
              </li>
            );
          })}
      </ul>
    </section>
  );
}

function Effects({ receipt: { game, change, isKnown, isOlder, namesake } }: { receipt: Receipt }): ReactNode {
  const { t } = useTranslation("library");
  if (isKnown) return <p>{t("receive.known")}</p>;
  if (!change) return <p>{namesake ? t("receive.namesake", { title: namesake }) : t("receive.new")}</p>;
  return (
    <>
      <p>{t(game.imported ? "receive.update" : "receive.documents")}</p>
      {isOlder && (
        <Notice kind="warning" label={t("receive.olderTitle")}>
          <p>{t("receive.older")}</p>
        </Notice>
      )}
      <LossList {...change} />
    </>
  );
}

/** Shows what a game's file holds and what accepting it would do. Nothing is stored until the player agrees. */
export function ReceiveView(): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const navigate = useNavigate();
  const task = useTask();
  const [file, setFile] = useState<File>();
  const [receipt, setReceipt] = useState<Receipt>();
  const [isSaved, setSaved] = useState(false);
  const giveBack = useRef<() => void>(undefined);
  useEffect(() => () => giveBack.current?.(), []);
  const openFiles = useOpenFiles({ replace: true });
  const picker = useFilePicker(openFiles);
  useDroppedFiles(openFiles);

  const check = (picked: File): void => {
    setFile(picked);
    setReceipt(undefined);
    setSaved(false);
    task.run(async (options): Promise<undefined> => {
      const prepared = await prepareReceipt(picked, language, options);
      // The changed rules are shown before their pictures are stored.
      giveBack.current?.();
      giveBack.current = lendPictures(
        prepared.packed.storedPictures.map(({ id, bytes }) => ({ file: id.slice(0, id.indexOf("/")), bytes })),
      );
      setReceipt(prepared);
    });
  };
  useIncomingFiles("game", ([incoming]) => check(incoming));
  const accept = (accepted: Receipt): void =>
    task.run(async (): Promise<undefined> => {
      await acceptReceipt(accepted);
      setSaved(true);
      const link = awaitedLink.get();
      awaitedLink.set(undefined);
      const isAwaited = link?.token ? link.token === accepted.packed.identity?.token : link?.id === accepted.game.id;
      if (link && isAwaited) navigate(link.address, { replace: true });
    });

  const change = receipt?.change;
  const isCostly = receipt?.isOlder || (change && hasCost(change));
  // The game has changed since the file was checked, so what accepting it would do must be worked out again.
  const isStale = task.failure?.code === "game-changed";
  return (
    <Page title={t("receive.title")}>
      <h1>{t("receive.title")}</h1>
      {!receipt && !task.running && !task.failure && <p className="lead">{t("receive.lead")}</p>}
      {receipt && !isSaved && (
        <>
          <Contents receipt={receipt} />
          <Effects receipt={receipt} />
        </>
      )}
      <TaskStatus task={task} label={receipt ? undefined : t("receive.checking", { name: file?.name })} />
      {receipt && isSaved ? (
        <SavedNotice game={receipt.game} title={receipt.pack.game.title} isFileLeftOut={false} change={change} />
      ) : (
        <div className="buttons">
          {!receipt && !task.running && (
            <button type="button" className="button button-primary" onClick={picker.pickFiles}>
              <Icon name="plus" />
              {t("pick.file")}
            </button>
          )}
          {receipt?.isKnown && (
            <Link className="button button-primary" to={address(language, gameKey(receipt.game))}>
              {t("open")}
            </Link>
          )}
          {receipt && !receipt.isKnown && (
            <button
              type="button"
              className={isCostly ? "button button-danger" : "button button-primary"}
              disabled={task.running}
              onClick={() => (isStale && file ? check(file) : accept(receipt))}
            >
              {t(
                isStale
                  ? "pick.retry"
                  : !change
                    ? "receive.add"
                    : receipt.game.imported
                      ? "receive.replace"
                      : "receive.addDocuments",
              )}
            </button>
          )}
          {!task.running && (
            <Link className="button" to={address(language, "library")} replace>
              {t(receipt && !receipt.isKnown ? "common:cancel" : "library-links:title")}
            </Link>
          )}
        </div>
      )}
      {picker.field}
      {change && !isSaved && (
        <DevicePicturesContext value={true}>
          <ChangedRules change={change} isSaved={false} />
        </DevicePicturesContext>
      )}
    </Page>
  );
}
