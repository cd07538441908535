import type { SourceLine } from "#core/importer/line.ts";
import type { Styled } from "#core/importer/styled.ts";
import type { DraftDoubt, DraftPlace } from "#core/model/draft.ts";
import { joinPlaces } from "#core/model/draft-places.ts";
import type { ListMarker } from "./list-markers.ts";

/** A whole heading, question, paragraph, list item, table row or picture. */
export interface TextPiece extends Styled {
  kind: "heading" | "question" | "paragraph" | "item" | "row" | "picture";
  /** Where it begins in the source. */
  line: number;
  place: DraftPlace;
  gap: number;
  /** The numbers that stood in front of it. A piece that has any starts a rule. */
  sections: string[];
  /** A heading's level or an item's nesting, where the source gives it. */
  depth?: number;
  /** The box that it is printed in. */
  aside?: number;
  /** The number of a question, or of a paragraph in a count that runs through the chapters. It starts a rule too. */
  ownNumber?: string;
  /** It is a heading that opened its paragraph. */
  isRunIn?: boolean;
  /** The heading of a part of the book, which stands right above this one. */
  part?: TextPiece;
  marker?: ListMarker;
  doubt?: DraftDoubt;
}

export function placeOfLines(lines: SourceLine[]): DraftPlace {
  return joinPlaces(lines.map(({ page, box }) => ({ pages: [page], boxes: box ? [[page, ...box]] : [] })));
}

export function opensRule({ kind, sections, ownNumber }: TextPiece): boolean {
  return kind === "heading" || kind === "question" || sections.length > 0 || ownNumber !== undefined;
}
