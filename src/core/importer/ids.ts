import { slugOf } from "#core/text/fold.ts";

const LONGEST_ID = 56;
/** Windows keeps these for devices, so no file may bear them. */
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

function shortSlug(text: string): string {
  const slug = slugOf(text.slice(0, 200));
  return slug.length <= LONGEST_ID ? slug : slug.slice(0, LONGEST_ID).replace(/-[^-]*$/, "");
}

/** Hands out ids, each once: the slug of a name or, when that is taken, the slug and a count. A suffix ends them all. */
export function idGiver(taken: Iterable<string>, fallback: string, suffix?: string): (name: string) => string {
  const used = new Set(taken);
  const counts = new Map<string, number>();
  return (name) => {
    const slug = shortSlug(name) || fallback;
    const ending = suffix ? `-${suffix}` : "";
    let id = slug + ending;
    while (used.has(id) || DEVICE.test(id)) {
      counts.set(slug, (counts.get(slug) ?? 1) + 1);
      id = `${slug}-${counts.get(slug)}${ending}`;
    }
    used.add(id);
    return id;
  };
}
