import "#i18n/notes-texts.ts";
import { type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import type { Rule } from "#core/model/rule.ts";
import type { Note, NoteDraft } from "#core/records/note.ts";
import { noteAnchor } from "#core/records/note-anchor.ts";
import { isUntouched } from "./drafts.ts";
import { DraftCard, NoteCard } from "./note-card.tsx";
import { NoteEditor } from "./note-editor.tsx";

interface NoteListProps {
  /** Absent when the rule or its game is gone. */
  rule?: Rule;
  notes: Note[];
  drafts: NoteDraft[];
  /** The rulings stand above the rule's text, so they are listed only while they are being attended to. */
  underRule?: boolean;
}

/** The notes on one rule. Each that this tab is editing gives way to its editor, and new ones follow. */
export default function NoteList({ rule, notes, drafts, underRule }: NoteListProps): ReactNode {
  const [left, setLeft] = useState<{ id: string; saved: boolean }>();
  const { hash } = useLocation();
  const own = drafts.filter(({ tab }) => tab === window.name);
  const others = drafts.filter((draft) => !own.includes(draft) && !isUntouched(draft));
  const editor = (draft: NoteDraft): ReactNode => (
    <NoteEditor key={`editor ${draft.id}`} draft={draft} onLeave={(id, saved) => setLeft({ id, saved })} />
  );
  const entries = notes.flatMap((note) => {
    const editing = own.filter((draft) => draft.note.id === note.id);
    if (editing.length > 0) return editing.map(editor);
    const isLeft = left?.id === note.id;
    const needsCheck = note.rival || note.revision !== rule?.revision;
    if (underRule && note.kind === "ruling" && !(isLeft || needsCheck || hash === `#${noteAnchor(note)}`)) return [];
    // Beside an open editor, "Saved" could be taken to speak of that editor's text.
    const justSaved = isLeft && left.saved && own.length === 0;
    return <NoteCard key={note.id} note={note} rule={rule} focused={isLeft} justSaved={justSaved} />;
  });
  return (
    <div className="notes-list">
      {[
        ...entries,
        ...others.map((draft) => <DraftCard key={`draft ${draft.id}`} draft={draft} />),
        ...own.filter((draft) => !notes.some(({ id }) => id === draft.note.id)).map(editor),
      ]}
    </div>
  );
}
