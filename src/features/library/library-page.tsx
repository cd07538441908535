import "#i18n/library-texts.ts";
import { type ReactNode, use, useState } from "react";
import { Link, useSearchParams } from "react-router";
import type { CatalogEntry } from "#core/model/pack.ts";
import type { PickedContent } from "#core/records/imported-game.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { importedGames, loadCatalog } from "#platform/packs.ts";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { useStore } from "#ui/use-store.ts";
import { AttachView } from "./attach-view.tsx";
import { attachAddress, useAttachment } from "./attachments.ts";
import { DocumentPicker } from "./document-picker.tsx";
import { focusOnMount } from "./focus-on-mount.ts";
import { GameShelf, gameAddress } from "./game-shelf.tsx";
import { pendingImport } from "./pending-import.ts";
import { ImportPreview, type Saved } from "./preview.tsx";

function SavedNotice({ id, beside, title }: Saved & { title: string }): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  return (
    <div ref={focusOnMount} className="library-done" role="status" tabIndex={-1}>
      <p>{t("saved", { title })}</p>
      <div className="buttons">
        <Link className="button button-primary" to={gameAddress(language, id)}>
          {t("open")}
        </Link>
        {beside && (
          <Link className="button" to={`${gameAddress(language, id, "editions")}?old=${beside}`}>
            {t("compareVersions")}
          </Link>
        )}
      </div>
    </div>
  );
}

function BundledGame({ game }: { game: CatalogEntry }): ReactNode {
  const { t } = useTranslation("library");
  const attachment = useAttachment(game.id);
  return (
    <MenuLink to={attachAddress(useLanguage(), game.id)}>
      {game.title} {attachment && <span className="tag tag-added">{t("attach.tag")}</span>}
    </MenuLink>
  );
}

function Library({ saved, onRead }: { saved: Saved | undefined; onRead(reading: PickedContent): void }): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const bundled = use(loadCatalog())[language];
  const games = useStore(importedGames) ?? [];
  const savedGame = games.find(({ id }) => id === saved?.id);
  return (
    <>
      <h1>{t("library-links:title")}</h1>
      <p className="lead">
        {t("lead")} {t("private")}
      </p>
      {saved && savedGame && <SavedNotice {...saved} title={savedGame.entries[language].title} />}
      <DocumentPicker language={language} hint={t("pick.hint")} onRead={async (reading) => void onRead(reading)} />
      <GameShelf games={games} />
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
  const [query] = useSearchParams();
  const pending = useStore(pendingImport);
  const [saved, setSaved] = useState<Saved>();
  const attachTo = query.get("attach");
  const preview = (reading: PickedContent): void => {
    setSaved(undefined);
    pendingImport.set({ reading, history: [] });
  };
  if (attachTo) return <AttachView id={attachTo} />;
  return (
    <Page title={t("library-links:title")}>
      {pending ? <ImportPreview {...pending} onSaved={setSaved} /> : <Library saved={saved} onRead={preview} />}
    </Page>
  );
}
