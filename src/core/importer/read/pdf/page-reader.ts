import { intersection, isVoid } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import { IDENTITY, isUpright, type Matrix, multiply, placed, UNIT_SQUARE } from "./geometry.ts";
import { applySettings, type GraphicsState, initialState, paintsOpaquely, stateInForm } from "./graphics-state.ts";
import type { IdleOperations, Recorder } from "./idle-operations.ts";
import { imageKey } from "./image-key.ts";
import type { PaintedGraphic, Painting } from "./painting.ts";
import { Path } from "./path.ts";
import type { CorePage, Dict, Evaluator, Font, Operation, Pdfjs, PdfValue, Stream } from "./pdfjs.ts";
import { TextCursor } from "./show-text.ts";
import { Typeface } from "./typeface.ts";

/** What all pages of a document share. */
export interface DocumentContext {
  pdfjs: Pdfjs;
  /** pdf.js's line to its display side, which loads data files for it. */
  handler: unknown;
  layers: { isVisible(layer: unknown): boolean };
  typefaces: WeakMap<Font, Typeface>;
  /** What a tagged PDF calls the marked content with this number, in the page or form with this dictionary. */
  tagOf(owner: Dict, id: number): string | undefined;
}

/** Forms that draw forms can multiply without end. A detailed map has a few hundred thousand operations. */
const MOST_OPERATIONS = 5_000_000;
const DEEPEST_FORM = 40;
const MOST_FAULTS = 20;
/** In line widths: how far a sharp corner can stand out from its path. */
const MITRE_REACH = 5;
const NO_STATE = { save(): void {}, restore(): void {}, transform(): void {} };

/** Plays a page's content without drawing it or decoding any image, and notes what it would paint. */
export class PageReader {
  readonly painting: Painting;
  /** If set, it is told where each operation paints. */
  idle: IdleOperations | undefined;
  private readonly context: DocumentContext;
  private readonly page: CorePage;
  private readonly evaluator: Evaluator;
  private readonly onPage: Matrix;
  private readonly cursor: TextCursor;
  private readonly path = new Path();
  private readonly openForms: (string | null)[] = [];
  private state: GraphicsState;
  private clipsNext = false;
  private order = 0;
  private faults = 0;

  constructor(context: DocumentContext, page: CorePage, onPage: Matrix, box: Box) {
    const { core } = context.pdfjs;
    this.context = context;
    this.page = page;
    this.onPage = onPage;
    // The page holds the document's caches under the names that an evaluator takes them by.
    this.evaluator = new core.PartialEvaluator({
      ...page,
      handler: context.handler,
      idFactory: page._localIdFactory,
      options: page.evaluatorOptions,
    });
    this.painting = { page: box, glyphs: [], graphics: [], across: [], down: [] };
    this.cursor = new TextCursor(this.painting.glyphs);
    this.state = initialState(onPage, box, core.ColorSpaceUtils.gray);
  }

  async playContent(): Promise<void> {
    await this.play(await this.page.getContentStream(), this.page.resources, this.page.pageDict);
  }

  /** Plays an annotation's appearance, fitted into its place on the page. */
  async playAppearance(appearance: Stream, place: number[]): Promise<void> {
    const { core } = this.context.pdfjs;
    const box = appearance.dict.getArray("BBox") ?? UNIT_SQUARE;
    const fitted = core.getTransformMatrix(place, box, appearance.dict.getArray("Matrix") ?? IDENTITY);
    this.state = initialState(multiply(this.onPage, fitted), this.painting.page, core.ColorSpaceUtils.gray);
    await this.playForm(appearance, core.Dict.empty);
    appearance.reset();
  }

  async isLayerOff(layer: PdfValue, resources: Dict | null): Promise<boolean> {
    const group = await this.evaluator.parseMarkedContentProps(layer, resources).catch(() => null);
    return group !== null && !this.context.layers.isVisible(group);
  }

  private async play(content: Stream, resources: Dict, owner: Dict): Promise<void> {
    const { core, library } = this.context.pdfjs;
    const { OPS } = library;
    const { gray, rgb, cmyk } = core.ColorSpaceUtils;
    const { path, cursor } = this;
    const operations = new core.EvaluatorPreprocessor(content, this.page.xref, NO_STATE);
    const colourSpaces = new core.LocalColorSpaceCache();
    const typefaces = new Map<string, Typeface>();
    const saved: GraphicsState[] = [];
    const marks: { isHidden: boolean; tag: string | undefined; firstGlyph: number; actualText?: unknown }[] = [];
    const resource = (kind: string, name: PdfValue): PdfValue => {
      try {
        return resources.get(kind).get(name.name);
      } catch {
        // Viewers pass over what is missing or broken, and show the rest.
        return undefined;
      }
    };
    const colourSpace = async (name: PdfValue): Promise<GraphicsState["fillSpace"]> => {
      try {
        const space = await this.evaluator._getColorSpace(name, resources, colourSpaces);
        return space.name === "Pattern" ? undefined : space;
      } catch {
        return gray;
      }
    };

    const recorder = this.idle?.recorder(content);

    const operation: Operation = { fn: 0, args: null };
    const readOperation = (): boolean => {
      for (;;) {
        try {
          return operations.read(operation);
        } catch (error) {
          // A stray byte costs one operation, and not the rest of the page.
          if (++this.faults > MOST_FAULTS) throw error;
          operation.args = null;
        }
      }
    };
    for (let index = 0; readOperation(); index++, operation.args = null) {
      if (++this.order > MOST_OPERATIONS) throw new RangeError("The page draws too much.");
      const { state } = this;
      const values = operation.args ?? [];
      const { 0: first, 1: second } = values;
      if (recorder) this.recordPlace(recorder, index, operation.fn, () => resource("XObject", first)?.dict);
      switch (operation.fn) {
        case OPS.moveTo:
          path.moveTo(state.matrix, first, second);
          break;
        case OPS.lineTo:
          path.lineTo(state.matrix, first, second);
          break;
        case OPS.curveTo:
        case OPS.curveTo2:
        case OPS.curveTo3:
          path.curveTo(state.matrix, values);
          break;
        case OPS.closePath:
          path.close();
          break;
        case OPS.rectangle:
          path.rectangle(state.matrix, values);
          break;
        case OPS.clip:
        case OPS.eoClip:
          this.clipsNext = true;
          break;
        case OPS.closeStroke:
          path.close();
          this.endPath(false, true);
          break;
        case OPS.stroke:
          this.endPath(false, true);
          break;
        case OPS.fill:
        case OPS.eoFill:
          this.endPath(true, false);
          break;
        case OPS.fillStroke:
        case OPS.eoFillStroke:
        case OPS.closeFillStroke:
        case OPS.closeEOFillStroke:
          this.endPath(true, true);
          break;
        case OPS.endPath:
          this.endPath(false, false);
          break;
        case OPS.shadingFill:
          this.paintBox(state.clip, { kind: state.isClipWhole ? "rectangle" : "shape" }, false);
          break;

        case OPS.save:
          saved.push({ ...state });
          break;
        case OPS.restore:
          this.state = saved.pop() ?? state;
          this.state.isHidden = state.isHidden;
          this.state.tag = state.tag;
          break;
        case OPS.transform:
          state.matrix = multiply(state.matrix, values);
          break;
        case OPS.setLineWidth:
          state.lineWidth = Math.abs(first);
          break;
        case OPS.setDash:
          state.isDashed = first?.length > 0;
          break;
        case OPS.setGState: {
          const settings = resource("ExtGState", first);
          if (!(settings instanceof core.Dict)) break;
          applySettings(state, settings, this.painting.page);
          const font = settings.get("Font");
          if (Array.isArray(font))
            [state.typeface, state.size] = [await this.typeface(null, font[0], resources), font[1]];
          break;
        }

        case OPS.setFillColorSpace:
          state.fillSpace = await colourSpace(first);
          state.fillColour = "#000000";
          break;
        case OPS.setStrokeColorSpace:
          state.lineSpace = await colourSpace(first);
          state.lineColour = "#000000";
          break;
        case OPS.setFillGray:
        case OPS.setFillRGBColor:
        case OPS.setFillCMYKColor:
          state.fillSpace = values.length === 1 ? gray : values.length === 3 ? rgb : cmyk;
          state.fillColour = state.fillSpace.getRgbHex(values, 0);
          break;
        case OPS.setStrokeGray:
        case OPS.setStrokeRGBColor:
        case OPS.setStrokeCMYKColor:
          state.lineSpace = values.length === 1 ? gray : values.length === 3 ? rgb : cmyk;
          state.lineColour = state.lineSpace.getRgbHex(values, 0);
          break;
        case OPS.setFillColor:
        case OPS.setFillColorN:
          state.fillColour = state.fillSpace?.getRgbHex(values, 0);
          break;
        case OPS.setStrokeColor:
        case OPS.setStrokeColorN:
          state.lineColour = state.lineSpace?.getRgbHex(values, 0);
          break;

        case OPS.setFont:
          if (!typefaces.has(first?.name))
            typefaces.set(first?.name, await this.typeface(first?.name, null, resources));
          state.typeface = typefaces.get(first?.name);
          state.size = second;
          break;
        case OPS.setCharSpacing:
          state.letterSpace = first;
          break;
        case OPS.setWordSpacing:
          state.wordSpace = first;
          break;
        case OPS.setHScale:
          state.stretch = first / 100;
          break;
        case OPS.setLeading:
          state.leading = first;
          break;
        case OPS.setTextRise:
          state.rise = first;
          break;
        case OPS.setTextRenderingMode:
          state.textMode = first;
          break;
        case OPS.beginText:
          cursor.startLine(IDENTITY);
          break;
        case OPS.setTextMatrix:
          cursor.startLine(values as Matrix);
          break;
        case OPS.setLeadingMoveText:
          state.leading = -second;
          cursor.move(first, second);
          break;
        case OPS.moveText:
          cursor.move(first, second);
          break;
        case OPS.nextLine:
          cursor.move(0, -state.leading);
          break;
        case OPS.nextLineSetSpacingShowText:
        case OPS.nextLineShowText:
          if (values.length === 3) [state.wordSpace, state.letterSpace] = [first, second];
          cursor.move(0, -state.leading);
          cursor.show(values.slice(-1), state, this.order);
          break;
        case OPS.showText:
        case OPS.showSpacedText:
          cursor.show(Array.isArray(first) ? first : values, state, this.order);
          // One piece of a line is placed by the pieces before it, so they are needed together.
          recorder?.paints(recorder.line, intersection(cursor.lineBox(state) ?? state.clip, state.clip));
          break;

        case OPS.endInlineImage:
          this.paintImage(first);
          break;
        case OPS.paintXObject: {
          const object = resource("XObject", first);
          if (state.isHidden || !(object instanceof core.BaseStream)) break;
          if (object.dict.has("OC") && (await this.isLayerOff(object.dict.get("OC"), resources))) break;
          const kind = object.dict.get("Subtype")?.name;
          if (kind === "Image") this.paintImage(object);
          else if (kind === "Form") await this.playForm(object, resources);
          break;
        }

        case OPS.beginMarkedContent:
        case OPS.beginMarkedContentProps: {
          const properties = second instanceof core.Name ? resource("Properties", second) : second;
          const [id, actualText] = ["MCID", "ActualText"].map((key) => properties?.get?.(key));
          marks.push({ isHidden: state.isHidden, tag: state.tag, firstGlyph: this.painting.glyphs.length, actualText });
          if (first?.name === "OC") state.isHidden ||= await this.isLayerOff(second, resources);
          else if (first?.name === "Artifact") state.tag = "Artifact";
          else if (typeof id === "number") state.tag = this.context.tagOf(owner, id) ?? state.tag;
          break;
        }
        case OPS.endMarkedContent: {
          const mark = marks.pop();
          if (!mark) break;
          [state.isHidden, state.tag] = [mark.isHidden, mark.tag];
          if (typeof mark.actualText === "string")
            cursor.replaceText(mark.firstGlyph, core.stringToPDFString(mark.actualText));
          break;
        }
      }
    }
  }

  /** Tells the recorder where the operation is about to paint. */
  private recordPlace(recorder: Recorder, index: number, operation: number, object: () => Dict | undefined): void {
    const { OPS } = this.context.pdfjs.library;
    const { matrix, clip, lineWidth } = this.state;
    if (operation >= OPS.moveTo && operation <= OPS.eoClip) recorder.path.push(index);
    if (operation >= OPS.stroke && operation <= OPS.endPath) {
      const reach = operation === OPS.endPath ? 0 : lineWidth * Math.hypot(...matrix.slice(0, 4)) * MITRE_REACH;
      recorder.paints(recorder.path.splice(0), intersection(this.path.boxWithin(reach + 1) ?? clip, clip));
    } else if (operation === OPS.showText || operation === OPS.showSpacedText) {
      if (this.cursor.isAtLineStart) recorder.line.length = 0;
      recorder.line.push(index);
    } else if (operation === OPS.paintXObject) {
      const dict = object();
      const isImage = dict?.get("Subtype")?.name === "Image";
      const area = isImage ? UNIT_SQUARE : dict?.getArray("BBox");
      const own = (!isImage && dict?.getArray("Matrix")) || IDENTITY;
      recorder.paints([index], area ? intersection(placed(area, multiply(matrix, own)), clip) : clip);
    } else if (
      operation === OPS.shadingFill ||
      operation === OPS.endInlineImage ||
      operation === OPS.nextLineShowText ||
      operation === OPS.nextLineSetSpacingShowText
    )
      recorder.paints([index], clip);
  }

  private async playForm(form: Stream, resources: Dict): Promise<void> {
    const { dict } = form;
    if (this.openForms.length > DEEPEST_FORM || (dict.objId && this.openForms.includes(dict.objId))) return;
    const outer = this.state;
    const state = stateInForm(outer, dict);
    if (isVoid(state.clip)) return;
    const own = dict.get("Resources");
    this.state = state;
    this.openForms.push(dict.objId);
    try {
      await this.play(form, own instanceof this.context.pdfjs.core.Dict ? own : resources, dict);
    } catch (error) {
      // A broken form shows as far as it goes, and the rest of the page is not lost with it.
      if (this.order > MOST_OPERATIONS) throw error;
    }
    this.openForms.pop();
    this.state = outer;
  }

  private async typeface(name: string | null, reference: PdfValue, resources: Dict): Promise<Typeface> {
    const { pdfjs, typefaces } = this.context;
    const loaded = await this.evaluator.loadFont(name, reference, resources, new pdfjs.core.WorkerTask("font"));
    const typeface = typefaces.get(loaded.font) ?? new Typeface(loaded, pdfjs.core);
    typefaces.set(loaded.font, typeface);
    return typeface;
  }

  private endPath(isFilled: boolean, isStroked: boolean): void {
    const { state, path } = this;
    if ((isFilled || isStroked) && !state.isHidden && !state.isClippedToText && state.groupAlpha > 0) {
      const [a, b, c, d] = state.matrix;
      const { fillColour, lineColour, isDashed } = state;
      const isOpaque = fillColour !== undefined && paintsOpaquely(state);
      const width = state.lineWidth * Math.sqrt(Math.abs(a * d - b * c));
      const fill = isFilled && state.fillAlpha > 0 ? { colour: fillColour, isOpaque } : undefined;
      const line = isStroked && state.lineAlpha > 0 ? { colour: lineColour, width, isDashed } : undefined;
      const clip = state.mask ? intersection(state.clip, state.mask) : state.clip;
      if (fill || line) path.paint(this.painting, { fill, line, clip, order: this.order });
    }
    const clip = this.clipsNext ? path.asClip() : undefined;
    if (clip) {
      state.clip = intersection(state.clip, clip.box);
      state.isClipWhole &&= clip.isWhole;
    }
    this.clipsNext = false;
    path.clear();
  }

  private paintImage(image: Stream): void {
    const { state } = this;
    const { dict } = image;
    const box = placed(UNIT_SQUARE, state.matrix);

    const isStencil = dict.get("IM", "ImageMask") === true;
    if (isStencil && dict.get("W", "Width") === 1 && dict.get("H", "Height") === 1) {
      // Some programs draw each rule as one stretched pixel.
      this.path.rectangle(state.matrix, UNIT_SQUARE);
      this.endPath(true, false);
      return;
    }
    const isMasked = isStencil || dict.has("SMask") || dict.has("Mask") || dict.has("SMaskInData");
    const key = imageKey(image) + (isStencil ? (state.fillColour ?? "") : "");
    this.paintBox(box, { kind: "image", key }, !isMasked && isUpright(state.matrix) && paintsOpaquely(state));
  }

  private paintBox(box: Box, graphic: Pick<PaintedGraphic, "kind" | "key">, isOpaque: boolean): void {
    const { state, order } = this;
    const shown = intersection(intersection(box, state.clip), state.mask ?? box);
    if (state.isHidden || state.isClippedToText || state.fillAlpha * state.groupAlpha === 0 || isVoid(shown)) return;
    this.painting.graphics.push({ ...shown, ...graphic, order, isOpaque });
  }
}
