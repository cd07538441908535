import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Rule } from "#core/model/rule.ts";
import type { Rulebook } from "#core/model/rulebook.ts";
import { noteAnchor } from "#core/records/note-anchor.ts";
import { type Ruling, rulingCredit } from "#core/records/rulings.ts";
import { groupBy } from "#core/text/group.ts";
import type { Translate } from "#i18n/translator.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { useRulings } from "#ui/use-rulings.ts";
import { Notice } from "./notice.tsx";

/** Says that it is a ruling, and whose. */
export function rulingLabel(ruling: Ruling, t: Translate): string {
  const credit = rulingCredit(ruling);
  return credit ? t("ruling.by", { credit }) : t("ruling.own");
}

/** What a ruling is about, where its words alone would not say so at the rule `here`. */
export function rulingSubject(
  { conflict, reading, rule = "" }: Ruling,
  book: Rulebook,
  here?: string,
): string | undefined {
  // A reading without a short form may have been worded to be read under its conflict's title.
  if (conflict) return reading?.short ? undefined : conflict.title;
  return rule === here ? undefined : book.rules.get(rule)?.title;
}

interface RulingNoticesProps {
  rulings: Ruling[];
  /** The rule that they stand above. A ruling that was written on any other names its rule. */
  rule?: string;
  /** The player's own rulings lead to where they are changed. */
  editable?: boolean;
}

/** Rulings under their authors' names. */
export function RulingNotices({ rulings, rule: here, editable }: RulingNoticesProps): ReactNode {
  const { t } = useTranslation();
  const { book, path } = useGame();
  const paragraphOf = (ruling: Ruling, place: number): ReactNode => {
    const { text, conflict, rule: id = "", note, event } = ruling;
    const rule = book.rules.get(id);
    const subject = rulingSubject(ruling, book, here);
    const editor = note ? `${path(id)}#${noteAnchor(note)}` : `${path("conflicts")}#conflict-${conflict?.id}`;
    return (
      <p key={place}>
        {subject && <strong>{subject}: </strong>}
        {text}
        {note && rule && note.revision !== rule.revision && <em> {t("common:notes.changed")}</em>}{" "}
        {editable && !event && (
          <Link className="ruling-edit screen-only" to={editor}>
            {t("ruling.change")}
          </Link>
        )}
      </p>
    );
  };
  return [...groupBy(rulings, (ruling) => rulingLabel(ruling, t))].map(([label, group]) => (
    <Notice key={label} kind="ruling" label={label}>
      {group.map(paragraphOf)}
    </Notice>
  ));
}

/** The rulings on a rule and on the errata entries that stand with it. */
export function RulingsAbove({ rule: { id, beside = [] }, editable }: { rule: Rule; editable?: boolean }): ReactNode {
  return <RulingNotices rulings={useRulings().on([id, ...beside])} rule={id} editable={editable} />;
}
