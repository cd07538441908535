import { intersection } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import { IDENTITY, type Matrix, multiply, placed } from "./geometry.ts";
import type { ColourSpace, Dict } from "./pdfjs.ts";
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

/** Takes over an ExtGState dictionary, all but its font. */
export function applySettings(state: GraphicsState, settings: Dict, page: Box): void {
  state.fillAlpha = settings.get("ca") ?? state.fillAlpha;
  state.lineAlpha = settings.get("CA") ?? state.lineAlpha;
  state.lineWidth = settings.get("LW") ?? state.lineWidth;
  state.isOverprinted = settings.get("op") ?? settings.get("OP") ?? state.isOverprinted;
  if (settings.has("BM")) state.isBlended = !["Normal", "Compatible"].includes(settings.get("BM")?.name);
  if (!settings.has("SMask")) return;
  const mask = settings.get("SMask");
  const form: Dict | undefined = mask?.get?.("G")?.dict;
  // With a backdrop or a transfer function, a mask may let through what lies outside its form.
  const box = form && !mask.has("BC") && !mask.has("TR") ? form.getArray("BBox") : undefined;
  state.mask = box ? placed(box, multiply(state.matrix, form?.getArray("Matrix") ?? IDENTITY)) : form && page;
}

/** The state in which a form begins. A transparency group takes the opacity and the mask for itself as a whole. */
export function stateInForm(outer: GraphicsState, dict: Dict): GraphicsState {
  const state = { ...outer, matrix: multiply(outer.matrix, dict.getArray("Matrix") ?? IDENTITY) };
  const box = dict.getArray("BBox");
  if (box?.length === 4) state.clip = intersection(state.clip, placed(box, state.matrix));
  if (dict.has("Group")) {
    state.groupAlpha *= state.fillAlpha;
    state.isGroupSheer ||= state.isBlended || state.mask !== undefined;
    state.clip = intersection(state.clip, state.mask ?? state.clip);
    [state.fillAlpha, state.lineAlpha, state.isBlended, state.mask] = [1, 1, false, undefined];
  }
  return state;
}
