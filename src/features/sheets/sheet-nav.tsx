import type { ReactNode } from "react";
import { Link } from "react-router";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";

/** `current` is the place of the ready sheet on show; without it the player's own sheets are. */
export function SheetNav({ current }: { current?: number }): ReactNode {
  const { t } = useTranslation("sheets");
  const { pack, path } = useGame();
  const titles = pack.sheets.length > 0 ? pack.sheets : [{ id: "", title: t("standIn.link") }];
  return (
    <nav className="chips" aria-label={t("nav")}>
      {titles.map(({ id, title }, place) => (
        <Link
          key={id}
          className="chip"
          to={place === 0 ? path("print") : path("print", id)}
          aria-current={place === current ? "page" : undefined}
        >
          {title}
        </Link>
      ))}
      <Link className="chip" to={path("sheets")} aria-current={current === undefined ? "page" : undefined}>
        {t("own.title")}
      </Link>
    </nav>
  );
}
