import type { Matrix } from "./geometry.ts";

/** pdf.js's legacy build, as the command line and the import worker each load it. */
export interface Pdfjs {
  library: typeof import("pdfjs-dist");
  core: PdfjsCore;
  /** One of the package's data files, such as `cmaps/90ms-RKSJ-H.bcmap`. */
  readFile(path: string): Promise<Uint8Array>;
}

/** A value in a PDF can be of any type, whatever the standard asks for. */
// biome-ignore lint/suspicious/noExplicitAny: see above
export type PdfValue = any;

export interface Dict {
  objId: string | null;
  get(...keys: string[]): PdfValue;
  getArray(...keys: string[]): PdfValue;
  /** Leaves a reference unresolved. */
  getRaw(key: string): PdfValue;
  has(key: string): boolean;
}

export interface Stream {
  dict: Dict;
  /** The stream that this one decodes. The innermost has `bytes`, `start` and `end` instead. */
  stream?: Stream;
  bytes?: Uint8Array;
  start?: number;
  end?: number;
  reset(): void;
}

export interface Xref {
  fetchIfRef(value: PdfValue): PdfValue;
  getCatalogObj(): Dict;
}

export interface ColourSpace {
  name: string;
  getRgbHex(components: number[], offset: number): string;
}

export interface FontGlyph {
  originalCharCode: number;
  fontChar: string;
  unicode: string;
  width: number;
  vmetric?: number[];
  operatorListId?: string;
  isSpace: boolean;
  isInFont: boolean;
}

export interface Font {
  /** Set, in place of nearly all the rest, when the font could not be loaded. */
  error?: string;
  name: string;
  bold?: boolean;
  italic?: boolean;
  composite?: boolean;
  vertical?: boolean;
  missingFile?: boolean;
  isType3Font?: boolean;
  isSymbolicFont?: boolean;
  fontMatrix?: number[];
  widths: Record<number, number>;
  differences?: string[];
  defaultEncoding?: string[];
  toUnicode: {
    firstChar?: number;
    has(code: number): boolean;
    forEach(visit: (code: number, unicode: number) => void): void;
  };
  charProcOperatorList?: Record<string, { fnArray: number[]; argsArray: unknown[] }>;
  renderer: { getPathJs(fontChar: string): ArrayLike<number> };
  charsToGlyphs(codes: string): FontGlyph[];
}

export interface LoadedFont {
  font: Font;
  dict?: Dict;
}

export interface Evaluator {
  xref: Xref;
  globalColorSpaceCache: unknown;
  _pdfFunctionFactory: unknown;
  loadFont(name: string | null, reference: PdfValue, resources: Dict, task: unknown): Promise<LoadedFont>;
  parseMarkedContentProps(properties: PdfValue, resources: Dict | null): Promise<unknown>;
  _getColorSpace(space: PdfValue, resources: Dict, cache: unknown): ColourSpace | Promise<ColourSpace>;
}

export interface Annotation {
  appearance: Stream | null;
  oc?: PdfValue;
  mustBeViewed(): boolean;
  data: {
    subtype: string;
    rect: number[];
    quadPoints?: ArrayLike<number> | null;
    contentsObj?: { str: string };
    fieldType?: string;
    fieldValue?: string | string[] | null;
    password?: boolean;
    defaultAppearanceData?: { fontSize?: number };
  };
}

export interface CorePage {
  xref: Xref;
  pageDict: Dict;
  resources: Dict;
  annotations: PdfValue[];
  evaluatorOptions: unknown;
  _localIdFactory: unknown;
  _parsedAnnotations: Promise<Annotation[]>;
  getContentStream(): Promise<Stream>;
}

export interface CoreDocument {
  pdfManager: {
    pdfDocument: { xref: Xref };
    getPage(index: number): Promise<CorePage>;
  };
  handler: unknown;
}

export interface Operation {
  fn: number;
  args: PdfValue[] | null;
}

export interface Operations {
  /** Fills in the next operation, if there is one. */
  read(operation: Operation): boolean;
}

/** Called while pdf.js prepares a page for painting. */
export interface PaintHooks {
  onContent(content: Stream, operations: Operations): void;
  /** May decode the image itself, and give the id under which the page's objects hold it. */
  onImage(image: Stream, evaluator: Evaluator, colourSpaces: unknown): Promise<string | undefined>;
}

type Class<Instance, Values extends unknown[] = never[]> = new (...values: Values) => Instance;

/** What `patchPdfjs` makes reachable. */
export interface PdfjsCore {
  /** By the id of their loading task. */
  openDocuments: Map<string, CoreDocument>;
  paintHooks: WeakMap<Xref, PaintHooks>;
  BaseStream: Class<Stream>;
  ColorSpaceUtils: Record<"gray" | "rgb" | "cmyk", ColourSpace>;
  Dict: Class<Dict> & { empty: Dict };
  EvaluatorPreprocessor: Class<Operations, [Stream, Xref, unknown]>;
  JpegImage: {
    canUseImageDecoder(bytes: Uint8Array, transform?: number): { exifStart?: number; exifEnd?: number } | null;
  };
  JpegStream: Class<Stream & { bytes: Uint8Array; params?: Dict }>;
  LocalColorSpaceCache: Class<unknown>;
  Name: Class<{ name: string }>;
  NumberTree: Class<{ get(key: number): PdfValue }, [PdfValue, Xref]>;
  PDFImage: PdfValue;
  PartialEvaluator: Class<Evaluator, [object]>;
  WorkerTask: Class<unknown, [string]>;
  getDingbatsGlyphsUnicode(): Record<string, number>;
  getEncoding(name: string): string[];
  getGlyphsUnicode(): Record<string, number>;
  getTransformMatrix(place: number[], box: number[], matrix: Matrix): Matrix;
  getUnicodeForGlyph(name: string, names: Record<string, number>): number;
  stringToPDFString(bytes: string): string;
}
