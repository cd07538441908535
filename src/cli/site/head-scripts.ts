import { storageName } from "#site/boot.ts";

export function scriptSafeJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** Applies the stored theme and text size before the first paint. */
export function appearanceScript(base: string): string {
  const stored = `JSON.parse(localStorage.getItem(${scriptSafeJson(storageName(base, ""))}+n))?.value`;
  return `for(const n of["theme","size"])try{const v=${stored};if(v)document.documentElement.dataset[n]=v}catch{}`;
}
