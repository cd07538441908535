import "#i18n/rulings-texts.ts";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router";
import { perLanguage } from "#core/model/language.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Note, NoteDraft } from "#core/records/note.ts";
import { noteAnchor } from "#core/records/note-anchor.ts";
import { isRivalRuling } from "#core/records/rulings.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { notes } from "#platform/rulings.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { Icon } from "#ui/icon.tsx";
import { useSaving } from "#ui/use-saving.ts";
import { beginDraft, dropDraft, keepDraft, wantedDraft } from "./drafts.ts";
import { RemoveButton } from "./remove-button.tsx";
import { markChecked, takeRivalRuling } from "./save-note.ts";

const DATES = perLanguage((language) => new Intl.DateTimeFormat(language, { dateStyle: "medium" }));

function Heading({ children }: { children: string }): ReactNode {
  return (
    <p className="label notes-kind">
      <Icon name="note" />
      {children}
    </p>
  );
}

interface FlagProps {
  text: string;
  action: string;
  /** Deals with what the flag says, so that it goes. */
  act(): Promise<void>;
}

function Flag({ text, action, act }: FlagProps): ReactNode {
  const { attempt, failure } = useSaving();
  return (
    <div className="slip-flag">
      <p>{text}</p>
      <button type="button" className="chip screen-only" onClick={() => attempt(act())}>
        <Icon name="check" />
        {action}
      </button>
      <ErrorMessage>{failure}</ErrorMessage>
    </div>
  );
}

interface NoteCardProps {
  note: Note;
  rule?: Rule;
  /** Its editor has just closed, and hands it the focus. */
  focused: boolean;
  justSaved: boolean;
}

/** A key in any editor renders the list again, and must not render every card in it. */
export const NoteCard = memo(function NoteCard({ note, rule, focused, justSaved }: NoteCardProps): ReactNode {
  const { t } = useTranslation("notes");
  const language = useLanguage();
  const card = useRef<HTMLDivElement>(null);
  // Notes are read after the page has looked for its anchor, so a linked one brings itself into sight.
  const wanted = useLocation().hash === `#${noteAnchor(note)}` || focused;
  useEffect(() => {
    if (wanted) card.current?.focus();
  }, [wanted]);
  const keepFocus = (): void => card.current?.focus();
  return (
    <div ref={card} className="slip notes-card" role="note" tabIndex={-1}>
      <Heading>{t(`label.${note.kind}`)}</Heading>
      <p className="notes-text">{note.text}</p>
      {isRivalRuling(note) ? (
        <Flag
          text={t("rulings:idle.rivalRuling")}
          action={t("rulings:take")}
          act={() => takeRivalRuling(note).then(keepFocus)}
        />
      ) : (
        note.rival && <p className="slip-flag">{t(`rival.${note.rival}`)}</p>
      )}
      {rule && rule.revision !== note.revision && (
        <Flag
          text={t("common:notes.changed")}
          action={t("checked")}
          act={() => markChecked(note, rule.revision).then(keepFocus)}
        />
      )}
      <div className="notes-foot">
        <span className="muted">
          {justSaved && (
            <strong className="notes-saved screen-only" role="status">
              {t("saved")}
            </strong>
          )}
          {note.author && `${note.author} · `}
          {DATES[language].format(note.updatedAt)}
        </span>
        <button type="button" className="slip-link screen-only" onClick={() => beginDraft(note)}>
          {t("edit")}
        </button>
        <RemoveButton question={t("deleteNote")} text={note.text} remove={() => notes.remove(note.id)} />
      </div>
    </div>
  );
});

/** A draft from another tab, or from one that has been closed. */
export function DraftCard({ draft }: { draft: NoteDraft }): ReactNode {
  const { t } = useTranslation("notes");
  const resume = (): void => {
    wantedDraft.set(draft.id);
    keepDraft(draft);
  };
  return (
    <div className="slip notes-card screen-only" role="note">
      <Heading>{t("draft")}</Heading>
      <p className="notes-text">{draft.note.text}</p>
      <div className="notes-foot">
        <button type="button" className="slip-link" onClick={resume}>
          {t("resume")}
        </button>
        <RemoveButton question={t("deleteDraft")} text={draft.note.text} remove={async () => dropDraft(draft.id)} />
      </div>
    </div>
  );
}
