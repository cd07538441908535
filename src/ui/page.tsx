import { type ReactNode, use } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { AfterFirstFrame } from "./first-frame.tsx";
import { GameContext } from "./game-context.ts";

interface PageProps {
  title: string;
  description?: string;
  className?: string;
  children: ReactNode;
}

/** The page's `<main>`, with its title in the browser. It draws no heading. */
export function Page({ title, description, className = "", children }: PageProps): ReactNode {
  const { t } = useTranslation();
  const game = use(GameContext)?.pack.game;
  const titles = new Set([title, game && title !== game.title ? game.shortTitle : title, t("name")]);
  return (
    <main id="main" className={`page ${className}`} tabIndex={-1}>
      <AfterFirstFrame>
        <title>{[...titles].join(" · ")}</title>
        <meta name="description" content={description || game?.summary || t("tagline")} />
      </AfterFirstFrame>
      {children}
    </main>
  );
}
