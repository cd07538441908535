import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { address, gameKey } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import type { ImportedGame } from "#core/records/imported-game.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { download } from "#platform/download.ts";
import { addDictionary } from "#platform/import/recompile.ts";
import { type JobOptions, runJob } from "#platform/import/run-job.ts";
import { deleteGame, readGameSource } from "#platform/import/stored-games.ts";
import { Icon } from "#ui/icon.tsx";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { mendAddress } from "./mend-address.ts";
import { TaskStatus } from "./task-status.tsx";
import { useTask } from "./use-task.ts";

export function gameAddress(language: Language, id: string, ...segments: string[]): string {
  return address(language, gameKey({ id, imported: true }), ...segments);
}

function ShelfEntry({ game, comparable }: { game: ImportedGame; comparable: boolean }): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const task = useTask();
  const [deleting, setDeleting] = useState(false);
  const { title, ruleCount } = game.entries[language];
  useEffect(() => {
    if (game.lacksDictionary) addDictionary(game.id).catch(() => {});
  }, [game]);
  const exportGame = async (options: JobOptions): Promise<undefined> => {
    download(
      `${game.id}.zip`,
      new Blob([await runJob("zipGame", await readGameSource(game), options)], { type: "application/zip" }),
    );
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
        <Link className="chip" to={mendAddress(language, game.id, FIRST_DOCUMENT)}>
          <Icon name="mend" />
          {t("library-links:mend")}
        </Link>
        <button type="button" className="chip" onClick={() => task.run(exportGame)}>
          <Icon name="download" />
          {t("shelf.export")}
        </button>
        {comparable && (
          <Link className="chip" to={gameAddress(language, game.id, "editions")}>
            {t("shelf.compare")}
          </Link>
        )}
        <button type="button" className="chip" aria-haspopup="dialog" onClick={() => setDeleting(true)}>
          <Icon name="remove" />
          {t("common:delete")}
        </button>
      </div>
      <TaskStatus task={task} />
      {deleting && (
        <ConfirmPanel
          title={t("shelf.deleteTitle")}
          action={t("common:delete")}
          onConfirm={() => deleteGame(game.id)}
          onClose={() => setDeleting(false)}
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
