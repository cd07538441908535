import type { Box } from "#core/importer/read/page.ts";
import type { Matrix } from "./geometry.ts";
import type { ColourSpace } from "./pdfjs.ts";
import type { Typeface } from "./typeface.ts";

/** As much of a PDF's graphics state as tells what is seen, and where. */
export interface GraphicsState {
  /** Leads to the page as it is seen. */
  matrix: Matrix;
  clip: Box;
  /** The clip is its whole box. */
  isClipWhole: boolean;
  /** Letters are the clip, so all that is painted is their ink. */
  isClippedToText: boolean;
  fillSpace: ColourSpace | undefined;
  lineSpace: ColourSpace | undefined;
  /** Missing for a pattern or a gradient. */
  fillColour: string | undefined;
  lineColour: string | undefined;
  fillAlpha: number;
  lineAlpha: number;
  /** The opacity of the groups that it is in. */
  groupAlpha: number;
  isBlended: boolean;
  isOverprinted: boolean;
  /** The box outside which a soft mask lets nothing through. */
  mask: Box | undefined;
  /** It is in a group that is blended or masked as a whole. */
  isGroupSheer: boolean;
  lineWidth: number;
  isDashed: boolean;
  typeface: Typeface | undefined;
  size: number;
  letterSpace: number;
  wordSpace: number;
  stretch: number;
  leading: number;
  rise: number;
  textMode: number;
  /** It is in a layer that is switched off. This and the tag follow marked content, which `Q` does not restore. */
  isHidden: boolean;
  tag: string | undefined;
}

export function initialState(matrix: Matrix, clip: Box, grey: ColourSpace): GraphicsState {
  return {
    matrix,
    clip,
    isClipWhole: true,
    isClippedToText: false,
    fillSpace: grey,
    lineSpace: grey,
    fillColour: "#000000",
    lineColour: "#000000",
    fillAlpha: 1,
    lineAlpha: 1,
    groupAlpha: 1,
    isBlended: false,
    isOverprinted: false,
    mask: undefined,
    isGroupSheer: false,
    lineWidth: 1,
    isDashed: false,
    typeface: undefined,
    size: 0,
    letterSpace: 0,
    wordSpace: 0,
    stretch: 1,
    leading: 0,
    rise: 0,
    textMode: 0,
    isHidden: false,
    tag: undefined,
  };
}

/** A fill hides all that lies under its box. */
export function paintsOpaquely(state: GraphicsState): boolean {
  const isSheer = state.isBlended || state.isOverprinted || state.isGroupSheer || state.mask !== undefined;
  return !isSheer && state.isClipWhole && state.fillAlpha * state.groupAlpha >= 1;
}
