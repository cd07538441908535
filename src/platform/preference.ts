import { siteStorageName } from "./site.ts";
import { createStore, type WritableStore } from "./store.ts";

const PREFERENCE_FORMAT = 1;

const preferences = new Map<string, WritableStore<unknown>>();

function read(name: string): unknown {
  try {
    const stored = JSON.parse(localStorage.getItem(siteStorageName(name)) ?? "null");
    return stored?.format === PREFERENCE_FORMAT ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

function write(name: string, value: unknown): void {
  try {
    localStorage.setItem(siteStorageName(name), JSON.stringify({ format: PREFERENCE_FORMAT, value }));
  } catch {
    // With storage full or forbidden, a preference still holds until the page closes.
  }
}

function createPreference<Value>(
  name: string,
  initial: Value,
  accepts: (value: unknown) => boolean,
): WritableStore<Value> {
  const store = createStore(initial);
  let loaded = false;
  const load = (): void => {
    const stored = read(name);
    const value = stored !== undefined && accepts(stored) ? (stored as Value) : initial;
    if (value !== store.get()) store.set(value);
  };
  const get = (): Value => {
    if (!loaded) {
      loaded = true;
      load();
      // The first listener makes the browser open all its storage, which the first frame need not wait for.
      setTimeout(() => addEventListener("storage", (event) => event.key === siteStorageName(name) && load()));
    }
    return store.get();
  };
  const set = (value: Value): void => {
    get();
    write(name, value);
    store.set(value);
  };
  return { ...store, get, set };
}

/**
 * A small value kept in localStorage, whose loss would cost the player nothing but a tap.
 * One name always gives the same store, so it may be called while rendering.
 */
export function preference<Value>(
  name: string,
  initial: Value,
  accepts: (value: unknown) => boolean,
): WritableStore<Value> {
  if (!preferences.has(name)) preferences.set(name, createPreference(name, initial, accepts));
  return preferences.get(name) as WritableStore<Value>;
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every(isText);
}
