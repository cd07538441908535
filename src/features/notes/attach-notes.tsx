import type { ReactNode } from "react";
import type { Note } from "#core/records/note.ts";
import { AttachPanel } from "#ui/attach-panel.tsx";
import { moveNotes } from "./save-note.ts";

export default function AttachNotes({ notes, onClose }: { notes: Note[]; onClose(): void }): ReactNode {
  return (
    <AttachPanel
      game={notes[0]?.game}
      title={notes[0]?.ruleTitle ?? ""}
      texts={notes.map(({ text }) => text)}
      attach={(game, gameTitle, { id, title }) => moveNotes(notes, { game, gameTitle, rule: id, ruleTitle: title })}
      onClose={onClose}
    />
  );
}
