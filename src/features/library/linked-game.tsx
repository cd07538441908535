import "#i18n/library-texts.ts";
import type { ReactNode } from "react";
import { Link, Navigate, type To, useLocation } from "react-router";
import { address, gameKey } from "#core/model/addresses.ts";
import { gameWithToken, TOKEN_FIELD } from "#core/records/game-identity.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { importedGames } from "#platform/packs.ts";
import { Icon } from "#ui/icon.tsx";
import { Page } from "#ui/page.tsx";
import { useFilePicker } from "#ui/use-file-picker.tsx";
import { useOpenFiles } from "#ui/use-incoming-files.ts";
import { useStore } from "#ui/use-store.ts";
import { WayBack } from "#ui/way-back.tsx";
import { awaitedLink } from "./awaited-link.ts";

/**
 * Answers an address of an imported game that is not on the device, or that names its game by a token. It leads to the
 * same page of that game, under whatever id the game has here, or else asks for the game's file.
 */
export default function LinkedGame({ id }: { id: string }): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const { pathname, search, hash } = useLocation();
  const games = useStore(importedGames);
  const openFiles = useOpenFiles();
  const query = new URLSearchParams(search);
  const token = query.get(TOKEN_FIELD);
  const picker = useFilePicker((files) => {
    awaitedLink.set({ id, token, address: pathname + search + hash });
    openFiles(files);
  });
  if (!games) return null;

  query.delete(TOKEN_FIELD);
  const below = pathname.split("/").slice(4).filter(Boolean);
  const pageIn = (game: { id: string }): To => ({
    pathname: address(language, gameKey({ id: game.id, imported: true }), ...below),
    search: query.toString(),
    hash,
  });
  const linked = token && gameWithToken(games, { id, token });
  if (linked) return <Navigate to={pageIn(linked)} replace />;
  const namesake = token && games.find((game) => game.id === id);
  return (
    <Page title={t("missing.title")}>
      <h1>{t("missing.title")}</h1>
      <p className="lead">{t("missing.lead")}</p>
      <div className="buttons">
        <button type="button" className="button button-primary" onClick={picker.pickFiles}>
          <Icon name="plus" />
          {t("missing.pick")}
        </button>
        <WayBack />
      </div>
      {picker.field}
      {namesake && (
        <p>
          {t("missing.namesake")} <Link to={pageIn(namesake)}>{namesake.entries[language].title}</Link>
        </p>
      )}
    </Page>
  );
}
