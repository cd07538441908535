import "#i18n/front-texts.ts";
import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Disclosure } from "#ui/disclosure.tsx";
import { AfterFirstFrame } from "#ui/first-frame.tsx";
import { useGame } from "#ui/game-context.ts";
import { Emblem } from "#ui/icon.tsx";
import { LevelChoice } from "#ui/level-choice.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { documentLabel, SourceCredit } from "#ui/rule/source-credit.tsx";
import { Slot } from "#ui/slot.tsx";
import { GameContents } from "./contents.tsx";
import { Highlights } from "./highlights.tsx";

/** A title that needs two lines breaks after its colon. */
function GameTitle({ title }: { title: string }): ReactNode {
  const colon = title.indexOf(": ") + 1;
  if (colon === 0) return title;
  return (
    <>
      <span>{title.slice(0, colon)}</span> <span>{title.slice(colon + 1)}</span>
    </>
  );
}

/** A phone's bar may have no room for the glossary, so the first screen always leads to it in one place. */
function GlossaryLink(): ReactNode {
  const { t } = useTranslation("front");
  const { pack, path } = useGame();
  const isHighlight = pack.highlights?.some(({ kind, level }) => kind === "glossary" && !level) ?? true;
  return pack.glossary.length > 0 && !isHighlight && <MenuLink to={path("glossary")}>{t("glossary")}</MenuLink>;
}

export default function GamePage(): ReactNode {
  const { t } = useTranslation("front");
  const { game } = useGame().pack;
  // An imported game is often named after its only document.
  const source = [documentLabel(game), game.publisher].filter((part) => part && part !== game.title).join(" · ");
  return (
    <Page title={game.title} className="front">
      <div>
        <div className="game-head">
          <Emblem path={game.emblem} />
          <div>
            <h1>
              <GameTitle title={game.title} />
            </h1>
            {source && <p className="label">{source}</p>}
          </div>
        </div>
        {game.summary && <p className="muted front-summary">{game.summary}</p>}
        <LevelChoice hideLabel />
        <Highlights />
        <div className="front-own">
          <AfterFirstFrame>
            <Slot name="gameSections" />
          </AfterFirstFrame>
        </div>
      </div>
      <AfterFirstFrame>
        <GameContents />
        <div className="front-foot">
          <GlossaryLink />
          <Slot name="gameFoot" />
          <Disclosure id="fold_source" summary={t(game.notice ? "sourceAndCaveats" : "source")}>
            <SourceCredit />
            {game.notice && <p className="source-line">{game.notice}</p>}
          </Disclosure>
        </div>
      </AfterFirstFrame>
    </Page>
  );
}
