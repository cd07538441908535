import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { address, gameKey } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import { storedGameRef } from "#core/records/extension.ts";
import type { ImportedGame } from "#core/records/imported-game.ts";
import { gameLosses, type Loss } from "#core/records/losses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { giveFile } from "#platform/give-file.ts";
import { addDictionary } from "#platform/import/recompile.ts";
import { type JobOptions, runJob } from "#platform/import/run-job.ts";
import { deleteGame, readGameSource, readPlayerRecords } from "#platform/import/stored-games.ts";
import { loadPack } from "#platform/packs.ts";
import { Icon } from "#ui/icon.tsx";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { documentsAddress } from "./documents-address.ts";
import { HandOverButton } from "./hand-over.tsx";
import { LossList } from "./loss-list.tsx";
import { mendAddress } from "./mend-address.ts";
import { TaskStatus } from "./task-status.tsx";
import { useTask } from "./use-task.ts";

export function gameAddress(language: Language, id: string, ...segments: string[]): string {
  return address(language, gameKey(storedGameRef(id)), ...segments);
}

function ShelfEntry({ game, comparable }: { game: ImportedGame; comparable: boolean }): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const task = useTask();
  const [losses, setLosses] = useState<Loss[]>();
  const ref = { id: game.id, imported: true };
  const { title, ruleCount } = game.entries[language];
  useEffect(() => {
    if (game.lacksDictionary) addDictionary(game.id).catch(() => {});
  }, [game]);
  const exportGame = async (options: JobOptions): Promise<undefined> => {
    const zip = await runJob("zipGame", await readGameSource(game), options);
    giveFile(new File([zip], `${game.id}.zip`, { type: "application/zip" }), "save");
  };
  const askToDelete = async (): Promise<undefined> => {
    // A game that no longer opens must still be deletable.
    const pack = await loadPack(ref, language).catch(() => undefined);
    setLosses(gameLosses(await readPlayerRecords(), gameKey(ref), pack));
  };
  return (
    <li>
      <h3>
        <Link to={gameAddress(language, game.id)}>{title}</Link>
      </h3>
      <p className="muted">
        {t("common:ruleCount", { count: ruleCount })} ·{" "}
        {new Date(game.updatedAt).toLocaleString(language, { dateStyle: "long", timeStyle: "short" })}
      </p>
      {game.lacksDictionary && <p className="muted">{t("shelf.lacksDictionary")}</p>}
      <div className="chips">
        <Link className="chip" to={documentsAddress(language, gameKey(ref))}>
          <Icon name="plus" />
          {t("library-links:documents")}
        </Link>
        <Link className="chip" to={mendAddress(language, game.id, FIRST_DOCUMENT)}>
          <Icon name="mend" />
          {t("library-links:mend")}
        </Link>
        <HandOverButton className="chip" game={ref} title={title} />
        <button type="button" className="chip" onClick={() => task.run(exportGame)}>
          <Icon name="download" />
          {t("shelf.export")}
        </button>
        {comparable && (
          <Link className="chip" to={gameAddress(language, game.id, "editions")}>
            {t("shelf.compare")}
          </Link>
        )}
        <button type="button" className="chip" aria-haspopup="dialog" onClick={() => task.run(askToDelete)}>
          <Icon name="remove" />
          {t("common:delete")}
        </button>
      </div>
      <TaskStatus task={task} />
      {losses && (
        <ConfirmPanel
          title={t("shelf.deleteTitle")}
          action={t("common:delete")}
          details={<LossList losses={losses} />}
          onConfirm={() => deleteGame(game.id)}
          onClose={() => setLosses(undefined)}
        >
          {t("shelf.deleteText", { title })}
        </ConfirmPanel>
      )}
    </li>
  );
}

/** The games imported on this device, newest first. */
export function GameShelf({ games }: { games: ImportedGame[] }): ReactNode {
  const { t } = useTranslation("library");
  if (games.length === 0) return null;
  return (
    <section>
      <h2>{t("library-links:ownGames")}</h2>
      <ul className="library-shelf">
        {games
          .toSorted((one, other) => other.updatedAt - one.updatedAt)
          .map((game) => (
            <ShelfEntry key={game.id} game={game} comparable={games.length > 1} />
          ))}
      </ul>
    </section>
  );
}
