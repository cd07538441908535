import { inlineText } from "#core/model/passages.ts";
import type { Inline } from "#core/model/tree.ts";
import { inlineChildren } from "#core/model/walk.ts";

/** A word, number or sign. Its place counts characters, with one for each node that cannot be cut. */
export interface Token {
  key: string;
  start: number;
  end: number;
}

/** A number with all that belongs to it (`-1`, `2,5`, `2-3`, `2k6`, `4+`, `50%`), a word, or any other one sign. */
const TOKEN = /[-+−–±×]?\d+(?:[-–.,:/]\d+)*[\p{L}\p{M}\p{N}]*(?:%|\+(?!\d))?|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*|\S\p{M}*/gu;
const PLACEHOLDER = "\uFFFC";

export function tokenTextsOf(text: string): string[] {
  return text.normalize().match(TOKEN) ?? [];
}

export function isFigure(word: string): boolean {
  return /\d/.test(word);
}

/** Words run across marks: half of one may be bold. */
export function tokenize(inlines: Inline[]): { text: string; tokens: Token[] } {
  let text = "";
  const uncut = new Map<number, string>();
  const read = (inline: Inline): void => {
    if (typeof inline === "string") text += inline;
    else if (inlineChildren(inline).length > 0) inlineChildren(inline).forEach(read);
    else {
      // A section reference, an icon and a bare gap have no text of their own to cut.
      uncut.set(text.length, inlineText([inline]) + (inline.type === "icon" ? inline.picture.file : ""));
      text += PLACEHOLDER;
    }
  };
  inlines.forEach(read);
  const tokens = Array.from(text.matchAll(TOKEN), ({ 0: word, index: start }) => ({
    key: word.replace(PLACEHOLDER, () => uncut.get(start) || PLACEHOLDER).normalize(),
    start,
    end: start + word.length,
  }));
  return { text, tokens };
}

/** Cuts text into pieces that end at the given places. A mark that spans a cut goes on in the next piece. */
export function cutInlines(inlines: Inline[], ends: number[]): Inline[][] {
  let piece = 0;
  let place = 0;
  const room = (): number => {
    while (place >= (ends[piece] ?? Infinity)) piece += 1;
    return (ends[piece] ?? Infinity) - place;
  };
  const cut = (nodes: Inline[]): Map<number, Inline[]> => {
    const pieces = new Map<number, Inline[]>();
    const put = (index: number, node: Inline): void => {
      if (!pieces.has(index)) pieces.set(index, []);
      pieces.get(index)?.push(node);
    };
    for (const node of nodes) {
      if (typeof node === "string") {
        for (let rest = node; rest !== ""; ) {
          const taken = rest.slice(0, room());
          put(piece, taken);
          place += taken.length;
          rest = rest.slice(taken.length);
        }
      } else if ("children" in node && node.children.length > 0) {
        for (const [index, children] of cut(node.children)) put(index, { ...node, children });
      } else {
        room();
        put(piece, node);
        place += 1;
      }
    }
    return pieces;
  };
  const pieces = cut(inlines);
  return ends.map((_, index) => pieces.get(index) ?? []);
}
