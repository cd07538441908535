import "#i18n/notes-texts.ts";
import "#i18n/rulings-texts.ts";
import { Fragment, type ReactNode, useMemo, useState } from "react";
import { Link } from "react-router";
import { noteAnchor } from "#core/records/note-anchor.ts";
import { isRivalRuling } from "#core/records/rulings.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { notes } from "#platform/rulings.ts";
import { useGame } from "#ui/game-context.ts";
import { LevelTag } from "#ui/rule/labels.tsx";
import { useSought } from "#ui/use-sought.ts";
import { useStore } from "#ui/use-store.ts";
import { type FoundNote, noteFinder } from "./find-notes.ts";

const LEAD_IN = 40;
const EXCERPT_LENGTH = 240;
/** Every key draws the found notes anew, so a long list comes a part at a time. */
const SHOWN = { atFirst: 10, more: 50 };

/** The text from just before its first match. */
function Excerpt({ note: { text }, marks }: FoundNote): ReactNode {
  const first = marks[0]?.start ?? 0;
  const from = first > LEAD_IN ? first - LEAD_IN + text.slice(first - LEAD_IN, first).search(/(?<=\s)|$/) : 0;
  const to = from + EXCERPT_LENGTH;
  const shown = marks.filter(({ end }) => end <= to);
  return (
    <span className="notes-excerpt">
      {from > 0 && "… "}
      {shown.map((mark, place) => (
        <Fragment key={mark.start}>
          {text.slice(shown[place - 1]?.end ?? from, mark.start)}
          <mark>{mark.text}</mark>
        </Fragment>
      ))}
      {text.slice(shown.at(-1)?.end ?? from, to)}
      {to < text.length && "…"}
    </span>
  );
}

export default function FoundNotes({ query }: { query: string }): ReactNode {
  const { t } = useTranslation("notes");
  const { key, book, path } = useGame();
  const all = useStore(notes);
  const find = useMemo(
    () =>
      noteFinder(
        all?.filter(({ game }) => game === key) ?? [],
        (note) =>
          `${t(`label.${note.kind}`)} ${note.author ?? ""} ${note.ruleTitle} ${book.rules.get(note.rule)?.title ?? ""}`,
      ),
    [all, key, book, t],
  );
  const [asked, setAsked] = useState({ query, most: SHOWN.atFirst });
  const { found, total } = find(useSought(query), asked.query === query ? asked.most : SHOWN.atFirst);
  if (found.length === 0) return null;
  return (
    <section className="notes-found" aria-label={t("common:notes.title")}>
      {found.map(({ note, marks }) => {
        const rule = book.rules.get(note.rule);
        return (
          <Link key={note.id} className="slip notes-card" to={`${path(rule?.id ?? "notes")}#${noteAnchor(note)}`}>
            <span className="label">{[t(`label.${note.kind}`), note.author].filter(Boolean).join(" · ")}</span>
            <strong>
              {rule?.title ?? note.ruleTitle} <LevelTag level={rule?.level} />
            </strong>
            {/* Replaced with each query, since a browser that translates the page swaps its text nodes. */}
            <Excerpt key={query} note={note} marks={marks} />
            {isRivalRuling(note) && <span className="slip-flag">{t("rulings:idle.rivalRuling")}</span>}
            {rule?.revision !== note.revision && (
              <span className="slip-flag">{t(rule ? "common:notes.changed" : "ruleGone")}</span>
            )}
          </Link>
        );
      })}
      {total > found.length && (
        <button type="button" className="button" onClick={() => setAsked({ query, most: found.length + SHOWN.more })}>
          {t("more", { left: total - found.length })}
        </button>
      )}
    </section>
  );
}
