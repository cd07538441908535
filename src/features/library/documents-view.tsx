import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { address, type GameRef, gameKey } from "#core/model/addresses.ts";
import { byPrecedence } from "#core/model/errata.ts";
import { eventsAddress } from "#core/model/event.ts";
import type { GameDocument } from "#core/model/game.ts";
import { startMending } from "#core/model/mending.ts";
import type { Pack } from "#core/model/pack.ts";
import { storedGameId } from "#core/records/extension.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { commitChange, findEditionIn, type PreparedChange, prepareChange } from "#platform/import/change-documents.ts";
import { Icon } from "#ui/icon.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { NotFound } from "#ui/not-found.tsx";
import { Page } from "#ui/page.tsx";
import { documentLabel } from "#ui/rule/source-credit.tsx";
import { useHeldEvents } from "#ui/use-events.ts";
import { usePack } from "#ui/use-pack.ts";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { DocumentPicker } from "./document-picker.tsx";
import { documentsAddress } from "./documents-address.ts";
import { HandOverButton } from "./hand-over.tsx";
import { LossList } from "./loss-list.tsx";
import { mendAddress } from "./mend-address.ts";
import { pendingImport } from "./pending-import.ts";
import { type Saved, SavedNotice } from "./saved-notice.tsx";
import { TaskStatus } from "./task-status.tsx";
import { useTask } from "./use-task.ts";

interface DocumentRowProps {
  game: GameRef;
  pack: Pack;
  document: GameDocument;
  /** It is the player's, and not the site's. */
  isOwn: boolean;
}

function DocumentRow({ game, pack, document: { id, kind, date }, isOwn }: DocumentRowProps): ReactNode {
  const { t } = useTranslation("library");
  const task = useTask();
  const [removal, setRemoval] = useState<PreparedChange>();
  const title = documentLabel(pack.game, id);
  const count = pack.rules.filter(({ document }) => document === id).length;
  const askToRemove = (): void =>
    task.run(async (options): Promise<undefined> => {
      setRemoval(await prepareChange(game, pack.language, { change: { kind: "remove", document: id } }, options));
    });
  return (
    <li>
      <h2>{title}</h2>
      <p className="muted">
        {[t(`library-links:kind.${kind}`), date, t("common:ruleCount", { count })].filter(Boolean).join(" · ")}
      </p>
      {isOwn && (
        <div className="chips">
          <Link className="chip" to={documentsAddress(pack.language, gameKey(game), id)}>
            <Icon name="twin" />
            {t("documents.replace")}
          </Link>
          <Link className="chip" to={mendAddress(pack.language, storedGameId(game), id)}>
            <Icon name="mend" />
            {t("library-links:mend")}
          </Link>
          {pack.game.documents.length > 1 && (
            <button type="button" className="chip" aria-haspopup="dialog" onClick={askToRemove}>
              <Icon name="remove" />
              {t("common:delete")}
            </button>
          )}
        </div>
      )}
      <TaskStatus task={task} label={t("documents.working")} />
      {removal && (
        <ConfirmPanel
          title={t("documents.removeTitle")}
          action={t("common:delete")}
          details={<LossList losses={removal.losses} />}
          onConfirm={async () => void (await commitChange(removal))}
          onClose={() => setRemoval(undefined)}
        >
          {t("documents.removeText", { title })}
        </ConfirmPanel>
      )}
    </li>
  );
}

/** Event packs are rulings, which stand over every other document. */
function EventRows({ game, pack }: { game: GameRef; pack: Pack }): ReactNode {
  const { t } = useTranslation("library");
  const key = gameKey(game);
  return useHeldEvents({ key, pack })
    .filter(({ on }) => on)
    .map(({ id, name, author, version }) => (
      <li key={id}>
        <h2>
          <Link to={eventsAddress(pack.language, key, id)}>{name}</Link>
        </h2>
        <p className="muted">{[t("library-links:kind.rulings"), author, `v${version}`].join(" · ")}</p>
      </li>
    ));
}

interface DocumentsViewProps {
  game: GameRef;
  /** The id of the document whose new edition is to be picked. */
  replace: string | null;
  saved: Saved | undefined;
}

/** A game's documents, and the way to add one or to replace one with its new edition. */
export function DocumentsView({ game, replace, saved }: DocumentsViewProps): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const pack = usePack(game, language);
  if (!pack) return <NotFound hint={game.imported ? t("missing.lead") : undefined} />;
  const { title, documents } = pack.game;
  const own = documents.filter(({ isAdded }) => game.imported || isAdded);
  const replaced = own.find(({ id }) => id === replace);
  const heading = t(replaced ? "documents.replaceTitle" : "library-links:documents");
  return (
    <Page title={`${heading} · ${title}`}>
      <h1>{heading}</h1>
      <p className="lead">
        <Link to={address(language, gameKey(game))}>{title}</Link>
      </p>
      {replaced ? (
        <p>{t("documents.replaceLead", { title: documentLabel(pack.game, replaced.id) })}</p>
      ) : (
        <>
          {saved && gameKey(saved.game) === gameKey(game) && saved.change?.after.hash === pack.hash && (
            <SavedNotice {...saved} title={title} />
          )}
          <ul className="library-shelf library-documents">
            <EventRows game={game} pack={pack} />
            {byPrecedence(documents).map((each) => (
              <DocumentRow key={each.id} game={game} pack={pack} document={each} isOwn={own.includes(each)} />
            ))}
          </ul>
          {pack.rules.some(({ entry }) => entry) && (
            <MenuLink to={address(language, gameKey(game), "errata", "entries")}>{t("library-links:entries")}</MenuLink>
          )}
          {own.length > 0 && (
            <div className="buttons">
              <HandOverButton className="button" game={game} title={title} />
            </div>
          )}
          <h2>{t("library-links:addDocument")}</h2>
          <p className="muted">
            {t("documents.lead")} {t("private")}
          </p>
        </>
      )}
      <DocumentPicker
        key={replaced?.id}
        language={replaced?.language ?? pack.game.language}
        kind={replaced?.kind}
        hint={t("documents.hint")}
        asksWhatItIs
        onRead={async (reading, request, options) => {
          if (reading.kind !== "draft") return { code: "not-a-document" };
          const edition = replaced?.id ?? (await findEditionIn(game, reading.draft, options));
          pendingImport.set({
            request,
            reading: { ...reading, draft: { ...reading.draft, date: reading.draft.date ?? replaced?.date } },
            mending: startMending(reading.draft.chunks),
            target: { game, title, edition: documents.find(({ id }) => id === edition) },
            replacing: replaced !== undefined,
          });
          return undefined;
        }}
      />
    </Page>
  );
}
