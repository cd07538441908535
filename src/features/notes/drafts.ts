import { NOTE_FORMAT, type Note } from "#core/records/note.ts";
import { siteStorageName } from "#platform/site.ts";
import { createStore } from "#platform/store.ts";

/**
 * A note being written. Every keystroke goes to localStorage, which needs no time to commit before a reload. Each draft
 * has a key of its own, so that tabs never write over one another.
 */
export interface Draft {
  id: string;
  /** The `window.name` of the tab that has it open: a reload keeps that name. */
  tab: string;
  note: Note;
  /** The note's text when the draft was begun. */
  baseText: string;
  /** localStorage refused it, so it lasts only as long as this page. */
  volatile?: boolean;
}

export const drafts = createStore<Draft[]>([]);

/** The draft that the player has just asked for, and whose field takes the focus. */
export const wantedDraft = createStore<string | undefined>(undefined);

/** Sorts by time, so notes stay in the order in which they were begun. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
}

function storageKey(id: string): string {
  return siteStorageName(`draft:${id}`);
}

function show(list: Draft[]): void {
  const unique = new Map(list.map((draft) => [draft.id, draft]));
  drafts.set([...unique.values()].sort((one, other) => (one.id < other.id ? -1 : 1)));
}

function storedDraft(key: string): Draft[] {
  try {
    const draft: Draft = JSON.parse(localStorage[key]);
    return draft.note.format === NOTE_FORMAT ? [draft] : [];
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
  window.name ||= newId();
  addEventListener("storage", load);
  load();
}

/** Stores a draft as this tab's. */
export function keepDraft({ id, note, baseText }: Omit<Draft, "tab">): void {
  const draft: Draft = { id, tab: window.name, note, baseText };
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

export function isUntouched({ note, baseText }: Draft): boolean {
  return note.text === baseText;
}

/** Opens an editor for the note, in place of any in which this tab has typed nothing. */
export function beginDraft(note: Note): void {
  const idle = drafts.get().filter((draft) => draft.tab === window.name && isUntouched(draft));
  const id = newId();
  wantedDraft.set(id);
  keepDraft({ id, note, baseText: note.text });
  for (const draft of idle) dropDraft(draft.id);
}
