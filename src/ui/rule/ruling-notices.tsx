import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Rule } from "#core/model/rule.ts";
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
  const paragraphOf = ({ text, conflict, reading, rule: id = "", note, event }: Ruling, place: number): ReactNode => {
    const rule = book.rules.get(id);
    // A reading without a short form may have been worded to be read under its conflict's title.
    const subject = conflict ? !reading?.short && conflict.title : id !== here && rule?.title;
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
