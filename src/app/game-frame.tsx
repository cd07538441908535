import { type ReactNode, use, useEffect, useMemo } from "react";
import { Link, useParams } from "react-router";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { loadPack } from "#platform/packs.ts";
import { lastGame } from "#platform/settings.ts";
import { AfterFirstFrame } from "#ui/first-frame.tsx";
import { GameContext, openGame } from "#ui/game-context.ts";
import { Emblem } from "#ui/icon.tsx";
import { NotFound } from "#ui/not-found.tsx";
import { Slot } from "#ui/slot.tsx";
import { useResultsAhead } from "#ui/use-query.ts";
import { GAME_ROUTES } from "./features.ts";
import { Header } from "./header.tsx";
import { Sidebar } from "./sidebar.tsx";
import { PageBoundary, SiteFrame } from "./site-frame.tsx";

interface GameFrameProps {
  imported: boolean;
  wide?: boolean;
  children: ReactNode;
}

const FirstScreen = GAME_ROUTES.find(({ path }) => path === "")?.view ?? NotFound;

/** Results are on the game's first screen. Drawn here ahead of the address, it stays mounted when the address follows. */
function PageOrResults({ children }: { children: ReactNode }): ReactNode {
  return useResultsAhead() ? <FirstScreen /> : children;
}

/** Opens the game in the address and surrounds its pages. */
export function GameFrame({ imported, wide, children }: GameFrameProps): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const id = useParams().game ?? "";
  const pack = use(loadPack({ id, imported }, language));
  const game = useMemo(() => pack && openGame({ id, imported }, pack), [id, imported, pack]);
  useEffect(() => {
    if (game) lastGame.set(game.key);
  }, [game]);

  if (!game) {
    return (
      <SiteFrame>
        <NotFound hint={imported ? t("notFound.imported") : undefined} />
      </SiteFrame>
    );
  }
  const { accent, emblem, shortTitle } = game.pack.game;
  return (
    <GameContext key={game.key} value={game}>
      <div className={wide ? "frame frame-game frame-wide" : "frame frame-game"} data-accent={accent}>
        <Header>
          <Link className="brand" to={address(language)} aria-label={`${shortTitle}: ${t("changeGame")}`}>
            <Emblem path={emblem} />
            <span>{shortTitle}</span>
          </Link>
          <Slot name="searchField" />
        </Header>
        <nav className="tabs" aria-label={t("tabs")}>
          <AfterFirstFrame>
            <Slot name="tabs" />
          </AfterFirstFrame>
        </nav>
        <div className="columns">
          <AfterFirstFrame>{!wide && <Sidebar />}</AfterFirstFrame>
          <PageBoundary>
            <PageOrResults>{children}</PageOrResults>
          </PageBoundary>
        </div>
      </div>
    </GameContext>
  );
}
