import { OPEN_FIELD } from "#site/inbox.ts";
import { LaunchView } from "./launch-view.tsx";
import { ReceiveView } from "./receive-view.tsx";
import "#i18n/library-texts.ts";
import { type ReactNode, use, useState } from "react";
import { useSearchParams } from "react-router";
import { gameKey, gameRefOf } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import { startMending } from "#core/model/mending.ts";
import type { CatalogEntry } from "#core/model/pack.ts";
import type { PickedContent } from "#core/records/imported-game.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import type { ReadRequest } from "#platform/import/run-job.ts";
import { importedGames, loadCatalog } from "#platform/packs.ts";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { useStore } from "#ui/use-store.ts";
import { AttachView } from "./attach-view.tsx";
import { attachAddress, useAttachment } from "./attachments.ts";
import { DocumentPicker } from "./document-picker.tsx";
import { documentsAddress } from "./documents-address.ts";
import { DocumentsView } from "./documents-view.tsx";
import { GameShelf } from "./game-shelf.tsx";
import { KeptBooks } from "./kept-books.tsx";
import { MendView } from "./mend-view.tsx";
import { pendingImport } from "./pending-import.ts";
import { ImportPreview } from "./preview.tsx";
import { type Saved, SavedNotice } from "./saved-notice.tsx";

function BundledGame({ game }: { game: CatalogEntry }): ReactNode {
  const { t } = useTranslation("library");
  const attachment = useAttachment(game.id);
  return (
    <MenuLink to={attachAddress(useLanguage(), game.id)}>
      {game.title} {attachment && <span className="tag tag-added">{t("attach.tag")}</span>}
    </MenuLink>
  );
}

function Library({
  saved,
  onRead,
}: {
  saved: Saved | undefined;
  onRead(reading: PickedContent, request: ReadRequest): void;
}): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const bundled = use(loadCatalog())[language];
  const games = useStore(importedGames) ?? [];
  const titles = new Map([
    ...bundled.map(({ id, title }) => [id, title] as const),
    ...games.map(({ id, entries }) => [gameKey({ id, imported: true }), entries[language].title] as const),
  ]);
  const savedGame = games.find(({ id }) => saved?.game.imported && id === saved.game.id);
  return (
    <>
      <h1>{t("library-links:title")}</h1>
      <p className="lead">
        {t("lead")} {t("private")}
      </p>
      {saved && savedGame && <SavedNotice {...saved} title={savedGame.entries[language].title} />}
      <DocumentPicker
        language={language}
        hint={t("pick.hint")}
        asksWhatItIs
        onRead={async (reading, request) => void onRead(reading, request)}
      />
      <GameShelf games={games} />
      <KeptBooks titles={titles} />
      <h2>{t("documents.bundledTitle")}</h2>
      <p className="muted">{t("documents.lead")}</p>
      {bundled.map(({ id, shortTitle }) => (
        <MenuLink key={id} to={documentsAddress(language, id)}>
          {t("documents.of", { title: shortTitle })}
        </MenuLink>
      ))}
      <h2>{t("attach.title")}</h2>
      <p className="muted">{t("attach.lead")}</p>
      {bundled.map((game) => (
        <BundledGame key={game.id} game={game} />
      ))}
    </>
  );
}

export default function LibraryPage(): ReactNode {
  const { t } = useTranslation("library");
  const [query, setQuery] = useSearchParams();
  const pending = useStore(pendingImport);
  const [saved, setSaved] = useState<Saved>();
  const attachTo = query.get("attach");
  const mendId = query.get("mend");
  const document = query.get("document") ?? FIRST_DOCUMENT;
  const preview = (reading: PickedContent, request: ReadRequest): void => {
    setSaved(undefined);
    pendingImport.set({
      request,
      reading,
      mending: reading.kind === "draft" ? startMending(reading.draft.chunks) : undefined,
    });
  };
  const game = query.get("game");
  const showSaved = (done: Saved): void => {
    setSaved(done);
    if (game || pending?.target) setQuery(pending?.target ? { game: gameKey(done.game) } : {}, { replace: true });
  };
  if (query.has(OPEN_FIELD)) return <LaunchView isShared={query.get(OPEN_FIELD) === "shared"} />;
  if (query.has("receive")) return <ReceiveView />;
  if (mendId) return <MendView key={`${mendId}/${document}`} id={mendId} document={document} />;
  if (attachTo) return <AttachView id={attachTo} />;
  if (game && !pending) return <DocumentsView game={gameRefOf(game)} replace={query.get("replace")} saved={saved} />;
  return (
    <Page title={t("library-links:title")}>
      {pending ? <ImportPreview pending={pending} onSaved={showSaved} /> : <Library saved={saved} onRead={preview} />}
    </Page>
  );
}
