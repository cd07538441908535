import { type ReactNode, useLayoutEffect } from "react";
import { Link, useLocation, useParams } from "react-router";
import { address } from "#core/model/addresses.ts";
import { TOKEN_FIELD } from "#core/records/game-identity.ts";
import { LinkedGame } from "#features/library/parts.tsx";
import { useGameScope } from "#features/search/scopes.tsx";
import { SearchField } from "#features/search/search-field.tsx";
import { SearchOverlay } from "#features/search/search-overlay.tsx";
import { useSearch } from "#features/search/use-search.ts";
import { ResultAction } from "#features/sheets/parts.tsx";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { lastGame } from "#platform/settings.ts";
import { AfterFirstFrame } from "#ui/first-frame.tsx";
import { GameContext, useGame } from "#ui/game-context.ts";
import { Emblem } from "#ui/icon.tsx";
import { NotFound } from "#ui/not-found.tsx";
import { Page } from "#ui/page.tsx";
import { Slot } from "#ui/slot.tsx";
import { useFilledGame } from "#ui/use-filled-game.ts";
import { usePack } from "#ui/use-pack.ts";
import { Header } from "./header.tsx";
import { Sidebar } from "./sidebar.tsx";
import { PageBoundary, SiteFrame } from "./site-frame.tsx";

interface GameFrameProps {
  imported: boolean;
  wide?: boolean;
  children: ReactNode;
}

function GameLayout({ wide, children }: Omit<GameFrameProps, "imported">): ReactNode {
  const { t } = useTranslation();
  const { language, game } = useGame().pack;
  const { accent, emblem, title, shortTitle } = game;
  const search = useSearch(useGameScope(ResultAction));
  const resultsPage = (results: ReactNode): ReactNode => (
    <Page title={title}>
      {results}
      <h1 className="visually-hidden">{title}</h1>
    </Page>
  );
  return (
    <div className={wide ? "frame frame-game frame-wide" : "frame frame-game"} data-accent={accent}>
      <Header>
        <Link className="brand" to={address(language)} aria-label={`${shortTitle}: ${t("changeGame")}`}>
          <Emblem path={emblem} />
          <span>{shortTitle}</span>
        </Link>
        <SearchField search={search} />
      </Header>
      <nav className="tabs" aria-label={t("tabs")}>
        <AfterFirstFrame>
          <Slot name="tabs" />
        </AfterFirstFrame>
      </nav>
      <div className="columns">
        <AfterFirstFrame>{!wide && <Sidebar />}</AfterFirstFrame>
        <PageBoundary>
          <SearchOverlay search={search} around={resultsPage}>
            {children}
          </SearchOverlay>
        </PageBoundary>
      </div>
    </div>
  );
}

/** Opens the game in the address and surrounds its pages. */
export function GameFrame({ imported, wide, children }: GameFrameProps): ReactNode {
  const language = useLanguage();
  // A link from another device names its game by a token, since an unrelated game may have its id here.
  const isLinked = new URLSearchParams(useLocation().search).has(TOKEN_FIELD) && imported;
  const id = useParams().game ?? "";
  const pack = usePack({ id, imported }, language);
  const game = useFilledGame({ id, imported }, pack);
  useLayoutEffect(() => {
    if (game) lastGame.set(game.key);
  }, [game]);

  if (!game || isLinked) {
    return <SiteFrame>{imported ? <LinkedGame id={id} /> : <NotFound />}</SiteFrame>;
  }
  return (
    <GameContext key={game.key} value={game}>
      <GameLayout wide={wide}>{children}</GameLayout>
    </GameContext>
  );
}
