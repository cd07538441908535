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
  marker?: ListMarker;
  doubt?: DraftDoubt;
}

export function placeOfLines(lines: SourceLine[]): DraftPlace {
  return joinPlaces(lines.map(({ page, box }) => ({ pages: [page], boxes: box ? [[page, ...box]] : [] })));
}
