import type { PDFPageProxy } from "pdfjs-dist";
import { BOLD, ITALIC } from "#core/importer/styled.ts";
import { colourStyle, type Drawing, type Matrix, multiply, Pen } from "./pen.ts";

export type Pdfjs = typeof import("pdfjs-dist");

interface Font {
  name?: string;
  bold?: boolean;
  italic?: boolean;
  fontMatrix?: number[];
}

type Glyph = number | { unicode: string; width: number; isSpace: boolean };

/** For a font that it cannot load, pdf.js gives a message and no glyphs. The loss must show. */
const LOST_TEXT: Glyph = { unicode: "\uFFFD", width: 500, isSpace: false };
const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const INITIAL = {
  matrix: IDENTITY,
  colour: 0,
  face: 0,
  unit: 0.001,
  size: 0,
  letterSpace: 0,
  wordSpace: 0,
  stretch: 1,
  leading: 0,
  rise: 0,
  isBroken: false,
};

function faceOf({ name = "", bold, italic }: Font): number {
  return (
    (bold || /bold|black|heavy|demi/i.test(name) ? BOLD : 0) |
    (italic || /italic|oblique|-It$/i.test(name) ? ITALIC : 0)
  );
}

/**
 * Replays a page's drawing operations. pdf.js's text content would be simpler, but it has no colours or strokes,
 * and it needs a stream iteration that Safari lacks.
 */
export async function drawPage(page: PDFPageProxy, { OPS }: Pdfjs): Promise<Drawing> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const fonts = new Map<string, Font>();
  for (const id of new Set<string>(argsArray.filter((_, index) => fnArray[index] === OPS.setFont).map(([id]) => id))) {
    fonts.set(id, await new Promise((resolve) => page.commonObjs.get(id, resolve)));
  }

  const pen = new Pen();
  const onPage = multiply(IDENTITY, page.getViewport({ scale: 1 }).transform);
  let state = { ...INITIAL, matrix: onPage };
  const saved: (typeof state)[] = [];
  let lineStart = IDENTITY;
  let advance = 0;

  const startLine = (matrix: Matrix): void => {
    [lineStart, advance] = [matrix, 0];
  };
  const move = (x: number, y: number): void => startLine(multiply(lineStart, [1, 0, 0, 1, x, y]));
  const set = (change: Partial<typeof state>): void => {
    state = { ...state, ...change };
  };
  const transform = (by: ArrayLike<number> | null): void => set({ matrix: multiply(state.matrix, by ?? IDENTITY) });
  const restore = (): void => set(saved.pop() ?? {});
  const show = (glyphs: Glyph[]): void => {
    const [a, b, c, d, e, f] = multiply(multiply(state.matrix, lineStart), [1, 0, 0, 1, 0, state.rise]);
    const size = Math.round(Math.abs(state.size) * Math.hypot(c, d) * 4) / 4;
    const level = a * state.size > 0 && Math.abs(b) < Math.abs(a) * 0.1;
    for (const glyph of state.isBroken ? [LOST_TEXT] : glyphs) {
      if (typeof glyph === "number") advance -= (glyph / 1000) * state.size * state.stretch;
      else {
        const start = advance;
        advance +=
          (glyph.width * state.unit * state.size + state.letterSpace + (glyph.isSpace ? state.wordSpace : 0)) *
          state.stretch;
        pen.glyph(glyph.unicode, state.colour | state.face, a * start + e, a * advance + e, b * start + f, size, level);
      }
    }
  };
  const stroking = [
    OPS.stroke,
    OPS.closeStroke,
    OPS.fillStroke,
    OPS.eoFillStroke,
    OPS.closeFillStroke,
    OPS.closeEOFillStroke,
  ];

  // biome-ignore lint/suspicious/noExplicitAny: pdf.js does not type its operations' arguments
  const operations = new Map<number, (...values: any[]) => unknown>([
    [OPS.save, () => saved.push(state)],
    [OPS.restore, restore],
    [OPS.transform, (...by) => transform(by)],
    [OPS.paintFormXObjectBegin, (by) => saved.push(state) && transform(by)],
    [OPS.paintFormXObjectEnd, restore],
    [
      OPS.beginAnnotation,
      (_id, _box, place, own) => set({ ...INITIAL, matrix: multiply(multiply(onPage, place), own) }),
    ],
    [OPS.setFillRGBColor, (hex) => set({ colour: colourStyle(hex) })],
    [OPS.setFillColorN, () => set({ colour: 0 })],
    [OPS.beginText, () => startLine(IDENTITY)],
    [OPS.setTextMatrix, (matrix) => startLine(multiply(IDENTITY, matrix))],
    [OPS.moveText, move],
    [
      OPS.setLeadingMoveText,
      (x, y) => {
        set({ leading: -y });
        move(x, y);
      },
    ],
    [OPS.nextLine, () => move(0, -state.leading)],
    [OPS.setLeading, (leading) => set({ leading })],
    [OPS.setCharSpacing, (letterSpace) => set({ letterSpace })],
    [OPS.setWordSpacing, (wordSpace) => set({ wordSpace })],
    [OPS.setHScale, (percent) => set({ stretch: percent / 100 })],
    [OPS.setTextRise, (rise) => set({ rise })],
    [
      OPS.setFont,
      (id, size) =>
        set({
          size,
          isBroken: typeof fonts.get(id) === "string",
          face: faceOf(fonts.get(id) ?? {}),
          unit: fonts.get(id)?.fontMatrix?.[0] ?? INITIAL.unit,
        }),
    ],
    [OPS.showText, show],
    [
      OPS.constructPath,
      (paint, [data]) => data && paint !== OPS.endPath && pen.path(data, state.matrix, stroking.includes(paint)),
    ],
  ]);
  fnArray.forEach((operation, index) => {
    operations.get(operation)?.(...(argsArray[index] ?? []));
  });
  return pen.finish();
}
