import "#i18n/rulings-texts.ts";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { type Ruling, rulingCredit } from "#core/records/rulings.ts";
import { bestMatching, keysIn } from "#core/search/sought.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { rulingLabel } from "#ui/rule/ruling-notices.tsx";
import { useRulings } from "#ui/use-rulings.ts";
import { useSought } from "#ui/use-sought.ts";

const MOST_CONFLICTS = 3;
const MOST_RULINGS = 10;

function FoundRow({ to, title, ruling }: { to: string; title?: string; ruling?: Ruling }): ReactNode {
  const { t } = useTranslation();
  return (
    <Link className="row-link" to={to}>
      <span>
        {title}
        {ruling && (
          <span className="conflicts-found">
            <span className="label">{rulingLabel(ruling, t)}</span> {ruling.text}
          </span>
        )}
      </span>
      <Icon name="next" />
    </Link>
  );
}

/** Conflicts with what settles them, and the events' rulings on rules. The player's own are found among the notes. */
export default function FoundConflicts({ query }: { query: string }): ReactNode {
  const { t } = useTranslation("rulings");
  const { pack, book, path } = useGame();
  const rulings = useRulings();
  const sought = useSought(query);
  const wordsOf = (ruling: Ruling | undefined): string[] => (ruling ? [ruling.text, rulingCredit(ruling)] : []);
  const conflicts = bestMatching(
    pack.conflicts,
    ({ id, title, readings }) =>
      keysIn([title, ...readings.map(({ text }) => text), ...wordsOf(rulings.settling(id))].join("\n")),
    sought,
  );
  const titleOf = ({ rule = "" }: Ruling): string | undefined => book.rules.get(rule)?.title;
  const ofEvents = bestMatching(
    rulings.all.filter((ruling) => ruling.event && titleOf(ruling)),
    (ruling) => keysIn([titleOf(ruling), ...wordsOf(ruling)].join("\n")),
    sought,
  );
  return (
    <>
      {ofEvents.length > 0 && (
        <section aria-label={t("common:ruling.all")}>
          <h2 className="label">{t("common:ruling.all")}</h2>
          {ofEvents.slice(0, MOST_RULINGS).map((ruling, place) => (
            <FoundRow key={place} to={path(ruling.rule ?? "")} title={titleOf(ruling)} ruling={ruling} />
          ))}
        </section>
      )}
      {conflicts.length > 0 && (
        <section aria-label={t("errata:conflicts.title")}>
          <h2 className="label">{t("errata:conflicts.title")}</h2>
          {conflicts.slice(0, MOST_CONFLICTS).map(({ id, title }) => (
            <FoundRow key={id} to={`${path("conflicts")}#conflict-${id}`} title={title} ruling={rulings.settling(id)} />
          ))}
        </section>
      )}
    </>
  );
}
