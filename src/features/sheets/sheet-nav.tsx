import type { ReactNode } from "react";
import { Link } from "react-router";
import { eventSheetAddress } from "#core/model/event.ts";
import { isInForce } from "#core/records/stored-event.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { useHeldEvents } from "#ui/use-events.ts";

/** `current` is the place of the ready sheet on show, or the address of an event's; without it the player's own sheets are. */
export function SheetNav({ current }: { current?: number | string }): ReactNode {
  const { t } = useTranslation("sheets");
  const game = useGame();
  const { pack, path } = game;
  // An organiser has his event's sheets among his own.
  const events = useHeldEvents(game).filter(isInForce);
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
      {events.flatMap((event) =>
        event.sheets.map((sheet, place) => (
          <Link
            key={`${event.id} ${place}`}
            className="chip"
            to={eventSheetAddress(pack.language, event, place)}
            aria-current={current === eventSheetAddress(pack.language, event, place) ? "page" : undefined}
          >
            {`${event.name}: ${sheet.title.trim() || t("common:sheet.untitled")}`}
          </Link>
        )),
      )}
    </nav>
  );
}
