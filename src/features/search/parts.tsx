import { type ReactNode, Suspense } from "react";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { Boundary } from "#ui/boundary.tsx";
import { useGame, useLevel } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { useIsSearching, useQuery } from "#ui/use-query.ts";
import { forgetFailedModules, lazyView, loadOnce } from "#ui/view.tsx";
import { focusField } from "./keyboard.ts";
import { ALL_GAMES } from "./recent.ts";
import { SearchFailure } from "./search-failure.tsx";
import { SearchField } from "./search-field.tsx";

const loadGameResults = () => import("./game-results.tsx");
const loadHomeResults = () => import("./home-results.tsx");
const GameResults = lazyView(loadGameResults);
const HomeResults = lazyView(loadHomeResults);

/** What fails while warming up is tried again, and reported, by the search itself. */
const warmingUp = (work: Promise<unknown>): Promise<unknown> => work.catch(forgetFailedModules);

/** The results load with the first search; until then their container is empty. */
function WhenSearching({ children }: { children: ReactNode }): ReactNode {
  const query = useQuery();
  if (!useIsSearching()) return <div data-query={query} />;
  return (
    <Boundary fallback={() => <SearchFailure retry={() => location.reload()} />}>
      <Suspense>{children}</Suspense>
    </Boundary>
  );
}

export function GameField(): ReactNode {
  const { t } = useTranslation("search");
  const game = useGame();
  const level = useLevel();
  const { ref, key, pack, path } = game;
  return (
    <SearchField
      page={path()}
      scope={key}
      label={t("inGame", { game: pack.game.shortTitle })}
      placeholder={t("placeholder")}
      warmUp={() => warmingUp(loadOnce(loadGameResults).then(({ warmUp }) => warmUp(ref, pack.language)))}
      searchAhead={(query) => warmingUp(loadOnce(loadGameResults).then(({ searchIn }) => searchIn(game, level, query)))}
    />
  );
}

export function GameResultsSlot(): ReactNode {
  return (
    <WhenSearching>
      <GameResults />
    </WhenSearching>
  );
}

export function HomeSearch(): ReactNode {
  const { t } = useTranslation("search");
  const language = useLanguage();
  return (
    <div className="search-home">
      <SearchField
        page={address(language)}
        scope={ALL_GAMES}
        label={t("inAllGames")}
        placeholder={t("inAllGames")}
        warmUp={() => warmingUp(loadOnce(loadHomeResults).then(({ warmUp }) => warmUp(language)))}
        searchAhead={(query) =>
          warmingUp(loadOnce(loadHomeResults).then(({ searchBundled }) => searchBundled(language, query)))
        }
      />
      <WhenSearching>
        <HomeResults />
      </WhenSearching>
    </div>
  );
}

export function SearchTab(): ReactNode {
  const { t } = useTranslation("search");
  return (
    <button type="button" className="tab search-tab" onClick={focusField}>
      <Icon name="search" />
      <span>{t("tab")}</span>
    </button>
  );
}
