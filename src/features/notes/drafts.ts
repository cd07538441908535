import { NOTE_FORMAT, type Note, type NoteDraft } from "#core/records/note.ts";
import { orderedId } from "#core/records/random-id.ts";
import { migrateRecord } from "#core/records/stores.ts";
import { siteStorageName } from "#platform/site.ts";
import { createStore } from "#platform/store.ts";

export const drafts = createStore<NoteDraft[]>([]);

/** The draft that the player has just asked for, and whose field takes the focus. */
export const wantedDraft = createStore<string | undefined>(undefined);

function storageKey(id: string): string {
  return siteStorageName(`draft:${id}`);
}

function show(list: NoteDraft[]): void {
  const unique = new Map(list.map((draft) => [draft.id, draft]));
  drafts.set([...unique.values()].sort((one, other) => (one.id < other.id ? -1 : 1)));
}

function storedDraft(key: string): NoteDraft[] {
  try {
    const draft: NoteDraft = JSON.parse(localStorage[key]);
    const note = migrateRecord("notes", draft.note);
    return note.format === NOTE_FORMAT ? [{ ...draft, note }] : [];
  } catch {
    return [];
  }
}

function load(): void {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(storageKey("")));
    show([...keys.flatMap(storedDraft), ...drafts.get().filter(({ volatile }) => volatile)]);
  } catch {
    // Storage is forbidden, so there is nothing to load.
  }
}

export function followDrafts(): void {
  window.name ||= orderedId();
  addEventListener("storage", load);
  load();
}

/** Stores a draft as this tab's. */
export function keepDraft({ id, note, baseText }: Omit<NoteDraft, "tab">): void {
  const draft: NoteDraft = { id, tab: window.name, note, baseText };
  try {
    localStorage.setItem(storageKey(id), JSON.stringify(draft));
  } catch {
    draft.volatile = true;
  }
  show([...drafts.get(), draft]);
}

export function dropDraft(id: string): void {
  try {
    localStorage.removeItem(storageKey(id));
  } catch {
    // Storage is forbidden, so it was never there.
  }
  show(drafts.get().filter((draft) => draft.id !== id));
}

export function isUntouched({ note, baseText }: NoteDraft): boolean {
  return note.text === baseText;
}

/** Opens an editor for the note, in place of any in which this tab has typed nothing. */
export function beginDraft(note: Note): void {
  const idle = drafts.get().filter((draft) => draft.tab === window.name && isUntouched(draft));
  const id = orderedId();
  wantedDraft.set(id);
  keepDraft({ id, note, baseText: note.text });
  for (const draft of idle) dropDraft(draft.id);
}
