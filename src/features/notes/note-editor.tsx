import { type ReactNode, useEffect, useRef, useState } from "react";
import type { NoteDraft } from "#core/records/note.ts";
import { LONGEST_NOTE, NOTE_KINDS, type Note } from "#core/records/note.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { lastAuthor } from "#platform/rulings.ts";
import { AuthorField } from "#ui/author-field.tsx";
import { Choice } from "#ui/choice.tsx";
import { ErrorMessage } from "#ui/error-message.tsx";
import { TextAreaField } from "#ui/fields.tsx";
import { useSaving } from "#ui/use-saving.ts";
import { drafts, dropDraft, isUntouched, keepDraft, wantedDraft } from "./drafts.ts";
import { RemoveButton } from "./remove-button.tsx";
import { saveDraft } from "./save-note.ts";

interface NoteEditorProps {
  draft: NoteDraft;
  onLeave(noteId: string, saved: boolean): void;
}

export function NoteEditor({ draft, onLeave }: NoteEditorProps): ReactNode {
  const { t } = useTranslation("notes");
  const { attempt, busy, failure } = useSaving();
  const field = useRef<HTMLTextAreaElement>(null);
  const { id, note } = draft;
  const tooLong = note.text.length > LONGEST_NOTE;
  const [kinds] = useState(() => NOTE_KINDS.filter((kind) => kind !== "value" || note.kind === kind));
  const canSave = !tooLong && note.text.trim() !== "";

  useEffect(() => {
    if (wantedDraft.get() === id) {
      wantedDraft.set(undefined);
      field.current?.focus({ preventScroll: true });
      field.current?.setSelectionRange(field.current.value.length, field.current.value.length);
      field.current?.form?.scrollIntoView({ block: "nearest" });
    }
    return () => {
      if (drafts.get().some((kept) => kept.id === id && isUntouched(kept))) dropDraft(id);
    };
  }, [id]);

  const change = (changes: Partial<Note>): void => {
    if (!busy) keepDraft({ ...draft, note: { ...note, ...changes } });
  };
  const leave = (noteId: string, saved: boolean): void => {
    onLeave(noteId, saved);
    dropDraft(id);
  };
  const save = (): void => {
    if (canSave && !busy) attempt(saveDraft(draft).then((savedId) => leave(savedId, true)));
  };
  const cancel = async (): Promise<void> => leave(note.id, false);

  return (
    <form
      className="slip notes-card notes-editor screen-only"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <Choice
        label={t("kind.label")}
        hideLabel
        options={kinds.map((kind) => ({ value: kind, label: t(`kind.${kind}`) }))}
        value={note.kind}
        onChange={(kind) => change({ kind, author: note.author ?? lastAuthor.get() })}
      />
      <TextAreaField
        label={t(`label.${note.kind}`)}
        ref={field}
        rows={4}
        value={note.text}
        onChange={(value) => change({ text: value })}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && save()}
      />
      {note.kind === "ruling" && <AuthorField value={note.author ?? ""} onChange={(author) => change({ author })} />}
      <ErrorMessage>{tooLong ? t("tooLong", { limit: LONGEST_NOTE }) : failure}</ErrorMessage>
      {!isUntouched(draft) && <p className="muted">{t(draft.volatile ? "volatile" : "unsaved")}</p>}
      <div className="buttons">
        <button type="submit" className="button button-primary" disabled={!canSave}>
          {t("common:save")}
        </button>
        {isUntouched(draft) || note.text.trim() === "" ? (
          <button type="button" className="button" onClick={cancel}>
            {t("common:cancel")}
          </button>
        ) : (
          <RemoveButton label={t("common:cancel")} question={t("deleteDraft")} text={note.text} remove={cancel} />
        )}
      </div>
    </form>
  );
}
