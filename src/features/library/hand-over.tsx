import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { address, type GameRef } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { canSendFile, type FileOutcome, giveFile } from "#platform/give-file.ts";
import { makeGameFile } from "#platform/import/hand-over.ts";
import { siteUrl } from "#platform/site.ts";
import { Icon } from "#ui/icon.tsx";
import { Panel } from "#ui/panel.tsx";
import { TaskStatus } from "./task-status.tsx";
import { useTask } from "./use-task.ts";

interface HandOverProps {
  game: GameRef;
  title: string;
}

function sizeLabel(bytes: number, language: string): string {
  const [unit, size] = bytes < 1e6 ? ["kilobyte", Math.ceil(bytes / 1e3)] : ["megabyte", bytes / 1e6];
  return size.toLocaleString(language, { style: "unit", unit, maximumFractionDigits: 1 });
}

/** The file is made while the player reads, because a share sheet opens only straight after a tap. */
function HandOverPanel({ game, title, onClose }: HandOverProps & { onClose(): void }): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const task = useTask();
  const [file, setFile] = useState<File>();
  const [outcome, setOutcome] = useState<FileOutcome>();
  const make = useEffectEvent(() =>
    task.run(async (options): Promise<undefined> => {
      const about = t("hand.about", { title, address: siteUrl(address(language, "library")) });
      setFile(await makeGameFile(game, about, options));
    }),
  );
  useEffect(() => void make(), []);
  const canSend = file && canSendFile(file);
  return (
    <Panel title={t(game.imported ? "hand.title" : "hand.documentsTitle")} onClose={onClose}>
      <p>{t(game.imported ? "hand.holds" : "hand.holdsDocuments", { title })}</p>
      <p className="muted">
        {t("hand.stays")} {t("hand.howToOpen")}
      </p>
      <TaskStatus task={{ ...task, cancel: onClose }} label={t("hand.making")} />
      {file && (
        <>
          <p className="library-file">
            <strong>{file.name}</strong> · {sizeLabel(file.size, language)}
          </p>
          <div className="buttons">
            {canSend && (
              <button
                type="button"
                className="button button-primary"
                onClick={() => giveFile(file, "send").then(setOutcome)}
              >
                <Icon name="share" />
                {t("hand.send")}
              </button>
            )}
            <button
              type="button"
              className={canSend ? "button" : "button button-primary"}
              onClick={() => giveFile(file, "save").then(setOutcome)}
            >
              <Icon name="download" />
              {t("hand.download")}
            </button>
          </div>
        </>
      )}
      <p role="status">{outcome === "downloaded" && t("hand.downloaded")}</p>
    </Panel>
  );
}

/** Hands over an imported game, or the player's documents in a bundled one. */
export function HandOverButton({ className, ...props }: HandOverProps & { className: string }): ReactNode {
  const { t } = useTranslation("library");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {t(props.game.imported ? "hand.action" : "hand.documentsTitle")}
      </button>
      {isOpen && <HandOverPanel {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
