import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { Page } from "#ui/page.tsx";
import { useStore } from "#ui/use-store.ts";
import { type ChangedGame, useChangedGames } from "./changed-games.ts";
import { checkOpenedGames, newsByGame } from "./unseen.ts";

function GameChanges({ game, items }: ChangedGame): ReactNode {
  const { t } = useTranslation("errata");
  return (
    <section className="errata-entry" data-accent={game.accent}>
      <h2>{game.title}</h2>
      <ul>
        {items.map(({ rule, kinds, language }, place) => (
          <li key={place}>
            <span lang={language}>{rule.title}</span>{" "}
            <span className="muted">{kinds.map((kind) => t(`changes.${kind}`)).join(", ")}</span>
          </li>
        ))}
      </ul>
      <Link className="button" to={address(useLanguage(), game.id, "changes")}>
        {t("changes.compare")}
        <span className="visually-hidden">: {game.title}</span>
      </Link>
    </section>
  );
}

/** Names the rules that updates have changed in every game. Each game's own page shows the wordings. */
export default function AllChangesPage(): ReactNode {
  const { t } = useTranslation("errata");
  const changed = useChangedGames();
  const hasFailed = [...useStore(newsByGame).values()].includes("unavailable");
  const [outcome, setOutcome] = useState<"checking" | "none" | "unavailable">("checking");
  useEffect(() => {
    checkOpenedGames().then(
      () => setOutcome("none"),
      () => setOutcome("unavailable"),
    );
  }, []);
  const otherwise = hasFailed ? "unavailable" : outcome;
  return (
    <Page title={t("changes.title")}>
      <h1>{t("changes.title")}</h1>
      <p className="lead" role="status">
        {t(`changes.${changed.length > 0 ? "lead" : otherwise}`)}
      </p>
      {changed.map(({ game, items }) => (
        <GameChanges key={game.id} game={game} items={items} />
      ))}
    </Page>
  );
}
