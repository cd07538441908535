import { slugOf } from "./fold.ts";

/** A rule without a heading is titled by its own first words, so its title changes with its text. */
export function lacksHeading({ title, text }: { title: string; text: string }): boolean {
  const opening = slugOf(title);
  return opening.split("-").length > 2 && slugOf(text.slice(0, 2 * title.length)).startsWith(opening);
}
