import "#i18n/rulings-texts.ts";
import { createContext, type ReactNode } from "react";
import { type Ruling, Rulings } from "#core/records/rulings.ts";
import { eventsInForce } from "#core/records/stored-event.ts";
import type { Hit } from "#core/search/results.ts";
import { groupBy } from "#core/text/group.ts";
import { leadingTexts } from "#core/text/leading-texts.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { rulingLabel } from "#ui/rule/ruling-notices.tsx";
import { useOwnRulings } from "#ui/use-rulings.ts";
import { useStore } from "#ui/use-store.ts";

/** A row gives this many characters of one author's rulings, and leaves the rest to the rule's page. */
const LONGEST_RULINGS = 240;

/** The rulings on the row's rule, for the marks in its snippet. */
export const RowRulingsContext = createContext<Ruling[]>([]);

/** Gives the rulings on a hit's rule and its twins. A row may be of a game whose pack the page has not loaded. */
export function useHitRulings(): (game: string, hit: Hit) => Ruling[] {
  const own = useOwnRulings();
  const stored = useStore(storedEvents) ?? [];
  return (game, { id, twins = [], entries = [], conflicts = [], siteEvents }) => {
    const events = eventsInForce(game, stored, siteEvents);
    return new Rulings(game, conflicts, { ...own, events }).on([id, ...entries, ...twins.map((twin) => twin.id)]);
  };
}

/** A reading without a short form, or a judge's words on a conflict, may make sense only under its title. */
function wordsOf({ text, conflict, reading }: Ruling): string {
  return conflict && !reading?.short ? `${conflict.title}: ${text}` : text;
}

/** Each is keyed by what it says, as the other texts of a row are. */
export function RowRulings({ rulings }: { rulings: Ruling[] }): ReactNode {
  const { t } = useTranslation();
  return [...groupBy(rulings, (ruling) => rulingLabel(ruling, t))].map(([label, group]) => {
    const shown = leadingTexts(group.map(wordsOf), LONGEST_RULINGS);
    const left = group.length - shown.length;
    return (
      <span key={[label, ...shown, left].join()} className="search-ruling">
        <small className="label">{`${label} `}</small>
        {shown.map((text, place) => (
          <span key={place}>{`${text} `}</span>
        ))}
        {left > 0 && <small className="search-heading">{t("rulings:moreAtRule", { left })}</small>}
      </span>
    );
  });
}
