import type { ReactNode } from "react";
import { Link } from "react-router";
import { address, gameKey } from "#core/model/addresses.ts";
import type { CatalogEntry } from "#core/model/pack.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { Emblem } from "./icon.tsx";

export function GameList({ games, imported }: { games: CatalogEntry[]; imported: boolean }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  return (
    <ul className="game-list">
      {games.map((game) => (
        <li key={game.id} data-accent={game.accent}>
          <Link to={address(language, gameKey({ id: game.id, imported }))}>
            <Emblem path={game.emblem} />
            <span>
              <span className="game-list-title">{game.title}</span>
              {game.summary && <span className="muted">{game.summary}</span>}
              <span className="label">{t("ruleCount", { count: game.ruleCount })}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
