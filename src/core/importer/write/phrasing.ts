import type { PhrasingContent } from "mdast";
import { PICTURE_MARK, withoutPictures } from "#core/importer/picture-marks.ts";
import { BOLD, hasStyle, ITALIC, runs, type Styled, slice, UNSURE } from "#core/importer/styled.ts";
import { joinTexts } from "#core/model/draft-tree.ts";
import type { PictureStore } from "./pictures.ts";
import type { ReferenceTargets } from "./reference-targets.ts";
import { findReferences } from "./references.ts";

/** What a rule's text can point to, and the tally of what was written. */
export interface Writing {
  targets: ReferenceTargets;
  /** The rule that is being written, which does not link to itself. */
  own: { id: string; sections: string[] };
  pictures: PictureStore;
  tally: { tables: number; links: number };
}

const text = (value: string): PhrasingContent => ({ type: "text", value });

function withIcons(words: string, pictures: PictureStore): PhrasingContent[] {
  const marks = words.match(PICTURE_MARK) ?? [];
  return words.split(PICTURE_MARK).flatMap((part, index) => {
    const mark = marks[index];
    return mark ? [text(part), pictures.inline(mark)] : [text(part)];
  });
}

/** Text in one type, with its icons and its doubtful figures. */
function plainNodes(value: Styled, pictures: PictureStore): PhrasingContent[] {
  return runs(value, UNSURE).flatMap(({ style, value: { text: words } }): PhrasingContent[] => {
    const figure = style ? withoutPictures(words).trim() : "";
    if (!figure) return withIcons(words, pictures);
    const picture = pictures.address(words.match(PICTURE_MARK)?.[0] ?? "");
    return [
      text(words.startsWith(" ") ? " " : ""),
      { type: "textDirective", name: "unsure", attributes: picture ? { picture } : {}, children: [text(figure)] },
      text(words.slice(words.trimEnd().length)),
    ];
  });
}

/** The nodes of a paragraph, heading or cell. */
export function phrasing(value: Styled, writing: Writing, inTable = false): PhrasingContent[] {
  const references = findReferences(value, writing.targets, inTable).filter((found) =>
    "id" in found ? found.id !== writing.own.id : !writing.own.sections.includes(found.section),
  );
  let offset = 0;
  const nodes = runs(value, BOLD | ITALIC).flatMap(({ style, value: run }): PhrasingContent[] => {
    const end = style ? run.text.trimEnd().length : run.text.length;
    const children: PhrasingContent[] = [];
    let from = 0;
    for (const found of references) {
      const [start, stop] = [found.from - offset, found.to - offset];
      if (start < 0 || stop > end || hasStyle(slice(run, start, stop), UNSURE)) continue;
      const label = withIcons(run.text.slice(start, stop), writing.pictures);
      children.push(
        ...plainNodes(slice(run, from, start), writing.pictures),
        "id" in found
          ? { type: "link", url: `${found.id}.md`, children: label }
          : { type: "textDirective", name: "section", children: label },
      );
      from = stop;
      writing.tally.links++;
    }
    children.push(...plainNodes(slice(run, from, end), writing.pictures));
    offset += run.text.length;
    const space = text(run.text.slice(end));
    if (!style || !/[\p{L}\d]/u.test(run.text)) return [...children, space];
    return [{ type: style & BOLD ? "strong" : "emphasis", children: joinTexts(children) }, space];
  });
  return joinTexts(nodes);
}
