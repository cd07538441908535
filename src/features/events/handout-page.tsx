import "#i18n/events-texts.ts";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { type EventEntry, entriesOfEvent } from "#core/events/compare-events.ts";
import { LONGEST_QR_LINK } from "#core/events/format.ts";
import { type EventPack, eventsAddress } from "#core/model/event.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { useGame } from "#ui/game-context.ts";
import { Page } from "#ui/page.tsx";
import { PrintButton } from "#ui/print-button.tsx";
import { QrCode } from "#ui/qr-code.tsx";
import { useHeldEvents } from "#ui/use-events.ts";
import { useStore } from "#ui/use-store.ts";
import { useEntryWords } from "./event-entries.tsx";
import { useEventLink } from "./event-sharing.tsx";

/** The side of one square of the code. Denser codes are printed larger, and never with smaller squares. */
const MODULE_MM = 0.6;

/** The height of A4 between the margins in `events.css`, less a little for a printer's rounding, in CSS pixels. */
const PAGE_HEIGHT = (270 / 25.4) * 96;
const TYPE_SIZES_PT = [12, 11, 10.5, 10, 9.5, 9, 8.5];
const RUNNING_TYPE_PT = 10;

/** Sets the largest type that fits one page, and says whether any does. Values that would not fit are only counted. */
function fitToPage(paper: HTMLElement): boolean {
  const fits = ["printed", "counted"].some((values) =>
    TYPE_SIZES_PT.some((size) => {
      paper.dataset.values = values;
      paper.style.fontSize = `${size}pt`;
      return paper.offsetHeight <= PAGE_HEIGHT;
    }),
  );
  if (!fits) paper.style.fontSize = `${RUNNING_TYPE_PT}pt`;
  return fits;
}

function Handout({ event }: { event: EventPack }): ReactNode {
  const { t } = useTranslation("events");
  const game = useGame();
  const wordsOf = useEntryWords(game);
  const link = useEventLink(event);
  const hasCode = link.length <= LONGEST_QR_LINK;
  const entries = entriesOfEvent(event);
  const paper = useRef<HTMLDivElement>(null);
  const [isOnePage, setOnePage] = useState<boolean>();

  // biome-ignore lint/correctness/useExhaustiveDependencies: another event or game changes what is measured
  useEffect(() => {
    const element = paper.current as HTMLElement;
    const frame = element.parentElement as HTMLElement;
    // The page keeps its true size, so that it is measured as it prints, and is only drawn smaller.
    const observer = new ResizeObserver(() => {
      const scale = Math.min(1, frame.clientWidth / element.offsetWidth);
      frame.style.setProperty("--scale", String(scale));
      frame.style.setProperty("--height", `${element.offsetHeight * scale}px`);
    });
    // The first fitting makes the browser ask for the fonts, and the second measures in them.
    fitToPage(element);
    document.fonts.ready.then(() => setOnePage(fitToPage(element)));
    for (const observed of [element, frame.parentElement as HTMLElement]) observer.observe(observed);
    return () => observer.disconnect();
  }, [event, game.pack]);

  const ofKind = (kind: EventEntry["kind"]): EventEntry[] => entries.filter((entry) => entry.kind === kind);
  return (
    <>
      <div className="screen-only">
        {!hasCode && <p className="event-caution">{t("handout.noCode")}</p>}
        {isOnePage === false && <p className="event-caution">{t("handout.runsOn")}</p>}
        <div className="buttons">
          <PrintButton primary>{t("handout.print")}</PrintButton>
          <Link className="button" to={eventsAddress(game.pack.language, game.key, event.id)}>
            {t("handout.back")}
          </Link>
        </div>
      </div>
      <div className="event-paper" data-fits={isOnePage}>
        <div className="event-frame">
          <div ref={paper} className="event-handout">
            {hasCode && (
              <figure>
                <QrCode url={link} label={t("share.codeLabel")} correction="L" moduleMm={MODULE_MM} />
                <figcaption>{t("handout.scan")}</figcaption>
              </figure>
            )}
            <p className="event-handout-game">{game.pack.game.title}</p>
            <h2>{event.name}</h2>
            <p>{t("byline", { author: event.author, version: event.version })}</p>
            {!hasCode && <p>{t("handout.askForIt")}</p>}
            {(["ruling", "reading", "value"] as const).map((kind) => {
              const printed = ofKind(kind).map(wordsOf);
              return (
                printed.length > 0 && (
                  <section key={kind} data-kind={kind}>
                    <h3>{t(`kind.${kind}`)}</h3>
                    {printed.map(({ subject, text }, place) => (
                      <p key={place}>
                        <strong>{/[.?!]$/.test(subject) ? subject : `${subject}:`}</strong>{" "}
                        <span className="event-text">{text}</span>
                      </p>
                    ))}
                  </section>
                )
              );
            })}
            {(["value", "sheet"] as const).map(
              (kind) =>
                ofKind(kind).length > 0 && (
                  <p key={kind} className="event-handout-rest" data-kind={kind}>
                    {t(`handout.unprinted.${kind}`, { total: ofKind(kind).length })}
                  </p>
                ),
            )}
          </div>
        </div>
      </div>
    </>
  );
}

export default function HandoutPage(): ReactNode {
  const { t } = useTranslation("events");
  const id = useSearchParams()[0].get("id");
  const isRead = useStore(storedEvents) !== undefined;
  const event = useHeldEvents(useGame()).find((held) => held.id === id);
  return (
    <Page
      title={[event?.name, t("handout.title")].filter(Boolean).join(" · ")}
      className="event-page event-handout-page"
    >
      <h1 className="screen-only">{t("handout.title")}</h1>
      {isRead && (event ? <Handout event={event} /> : <p className="error">{t("gone")}</p>)}
    </Page>
  );
}
