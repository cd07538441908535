import { packFile } from "#core/model/pack.ts";
import { type Boot, EARLY_FILES, storageName } from "#site/boot.ts";

export function scriptSafeJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** An expression for the stored preference that `name`, another expression, names. */
function storedValue(base: string, name: string): string {
  return `JSON.parse(localStorage.getItem(${scriptSafeJson(storageName(base, ""))}+${name}))?.value`;
}

/** Applies the stored theme and text size before the first paint. */
export function appearanceScript(base: string): string {
  return `for(const n of["theme","size"])try{const v=${storedValue(base, "n")};if(v)document.documentElement.dataset[n]=v}catch{}`;
}

/** Asks for the pack of the game in the address, or of the last game at the root, while the app's script loads. */
export function packScript({ base, packs }: Boot): string {
  const files = packs.map(({ game, language, hash }) => [
    `${language}/${game}`,
    packFile(game, language, hash, "text"),
  ]);
  return [
    `try{const named=location.pathname.slice(${base.length}).split("/",2).join("/"),`,
    `file=${scriptSafeJson(Object.fromEntries(files))}`,
    `[named||${storedValue(base, '"language"')}+"/"+${storedValue(base, '"game"')}];`,
    `if(file)self.${EARLY_FILES}={[file]:fetch(${scriptSafeJson(base)}+file).then(r=>r.ok&&r.text()).catch(()=>false)}`,
    "}catch{}",
  ].join("");
}
