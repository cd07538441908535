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
import { useStore } from "#ui/use-store.ts";
import { lazyView } from "#ui/view.tsx";
import { attachAddress, useAttachment } from "./attachments.ts";
import { mendAddress } from "./mend-address.ts";

const OfficialWording = lazyView(() => import("./official-wording.tsx"));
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

export function AttachLink(): ReactNode {
  const { t } = useTranslation("library-links");
  const { ref, key, pack } = useGame();
  const attachment = useAttachment(key);
  if (ref.imported || pack.game.wording === "official") return null;
  return (
    <Link className="library-way-in screen-only" to={attachAddress(pack.language, key)}>
      {attachment ? t("attached", { title: attachment.title }) : t("attach")}
    </Link>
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
