import { type ReactNode, Suspense, useState } from "react";
import { Link } from "react-router";
import { address } from "#core/model/addresses.ts";
import type { Rule } from "#core/model/rule.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { importedGames } from "#platform/packs.ts";
import { useGame } from "#ui/game-context.ts";
import { GameList } from "#ui/game-list.tsx";
import { Icon } from "#ui/icon.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { documentLabel } from "#ui/rule/source-credit.tsx";
import { useStore } from "#ui/use-store.ts";
import { lazyView } from "#ui/view.tsx";
import { attachAddress, useAttachment } from "./attachments.ts";
import { documentsAddress } from "./documents-address.ts";
import { mendAddress } from "./mend-address.ts";

const OfficialWording = lazyView(() => import("./official-wording.tsx"));
export const LinkedGame = lazyView(() => import("./linked-game.tsx"));
const ShowInBook = lazyView(() => import("./show-in-book.tsx"));

export function LibraryMenuLink(): ReactNode {
  const { t } = useTranslation("library-links");
  return <MenuLink to={address(useLanguage(), "library")}>{t("title")}</MenuLink>;
}

export function OwnGames(): ReactNode {
  const { t } = useTranslation("library-links");
  const language = useLanguage();
  const games = useStore(importedGames)?.map(({ entries }) => entries[language]) ?? [];
  return (
    <section className="library-home">
      <h2 className="label">{t("ownGames")}</h2>
      {games.length > 0 && <GameList games={games} imported />}
      <MenuLink to={address(language, "library")}>{t("wayIn")}</MenuLink>
    </section>
  );
}

export function DocumentsSection(): ReactNode {
  const { t } = useTranslation("library-links");
  const { key, pack, path } = useGame();
  const to = documentsAddress(pack.language, key);
  if (pack.game.documents.length === 1) return <MenuLink to={to}>{t("addBook")}</MenuLink>;
  return (
    <section className="screen-only">
      <h2 className="label">{t("documents")}</h2>
      <ul className="library-own-documents">
        {pack.game.documents.map(({ id, kind, date }) => (
          <li key={id}>
            {documentLabel(pack.game, id)}{" "}
            <span className="muted">({[t(`kind.${kind}`), date].filter(Boolean).join(", ")})</span>
          </li>
        ))}
      </ul>
      <MenuLink to={to}>{t("changeDocuments")}</MenuLink>
      {pack.rules.some(({ entry }) => entry) && <MenuLink to={path("errata", "entries")}>{t("entries")}</MenuLink>}
    </section>
  );
}

export function AttachLink(): ReactNode {
  const { t } = useTranslation("library-links");
  const { ref, key, pack } = useGame();
  const attachment = useAttachment(key);
  if (ref.imported || pack.game.wording === "official") return null;
  return (
    <MenuLink to={attachAddress(pack.language, key)}>
      {attachment ? t("attached", { title: attachment.title }) : t("attach")}
    </MenuLink>
  );
}

export function OfficialWordingSection({ rule }: { rule: Rule }): ReactNode {
  const attachment = useAttachment(useGame().key);
  const excerpts = attachment?.excerpts.filter((excerpt) => excerpt.rule === rule.id) ?? [];
  return (
    attachment && excerpts.length > 0 && <OfficialWording rule={rule} attachment={attachment} excerpts={excerpts} />
  );
}

export function ShowInBookButton({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation("library-links");
  const [showing, setShowing] = useState(false);
  if (!rule.pages) return null;
  return (
    <>
      <button
        type="button"
        className="button library-show screen-only"
        aria-haspopup="dialog"
        onClick={() => setShowing(true)}
      >
        <Icon name="contents" />
        {t("showInBook")}
      </button>
      <Suspense>{showing && <ShowInBook rule={rule} onClose={() => setShowing(false)} />}</Suspense>
    </>
  );
}

export function MendLink({ rule }: { rule: Rule }): ReactNode {
  const { t } = useTranslation("library-links");
  const { ref, pack } = useGame();
  if (!ref.imported) return null;
  return (
    <Link className="action" to={mendAddress(pack.language, ref.id, rule.document, rule.id)}>
      <Icon name="mend" />
      <span>{t("mend")}</span>
    </Link>
  );
}
