import { boxesMeet } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import { BOLD, colourStyle, ITALIC } from "#core/importer/styled.ts";
import { IDENTITY, type Matrix, multiply, placed } from "./geometry.ts";
import type { GraphicsState } from "./graphics-state.ts";
import { bodyOf, type Glyph, type TextRun } from "./painting.ts";
import { NO_LETTER, plainLetters } from "./typeface.ts";

/** In radians. Text that is turned less counts as level. A scan's lines each lean a little in their own way. */
const LEAST_TILT = 0.005;
const LEAST_TILT_OF_SCAN = 0.06;
const LEAST_SLANT = 0.12;
/** In points. Nobody can read smaller text. */
const SMALLEST_TYPE = 0.75;
const [FILLED, OUTLINED, FILLED_AND_OUTLINED, UNPAINTED, FIRST_CLIPPING_MODE, ONLY_CLIP] = [0, 1, 2, 3, 4, 7];

/** Follows a page's text operators, and places each glyph that its clip lets through. */
export class TextCursor {
  private readonly glyphs: Glyph[];
  private lineStart = IDENTITY;
  private advance = 0;
  private spaced = false;

  constructor(glyphs: Glyph[]) {
    this.glyphs = glyphs;
  }

  get isAtLineStart(): boolean {
    return this.advance === 0;
  }

  /** A box that surely holds what has been shown since the line began. Letters that clip affect more than that. */
  lineBox({ matrix, size, rise, typeface, isClippedToText }: GraphicsState): Box | undefined {
    if (!typeface || typeface.isVertical || isClippedToText) return undefined;
    const reach = Math.abs(size) * typeface.scale * 1.5;
    const [from, to] = [Math.min(0, this.advance), Math.max(0, this.advance)];
    return placed([from - reach, rise - reach, to + reach, rise + reach], multiply(matrix, this.lineStart));
  }

  startLine(matrix: Matrix): void {
    this.lineStart = matrix;
    this.advance = 0;
  }

  move(x: number, y: number): void {
    this.startLine(multiply(this.lineStart, [1, 0, 0, 1, x, y]));
  }

  /** `parts` are strings of codes, and numbers that move the next glyph back. */
  show(parts: unknown[], state: GraphicsState, order: number): void {
    const { typeface, size, stretch, letterSpace, wordSpace, clip } = state;
    if (!typeface) return;
    const line = multiply(multiply(state.matrix, this.lineStart), [1, 0, 0, 1, 0, state.rise]);
    const [a, b, c, d, e, f] = typeface.isVertical ? multiply(line, [0, -1, 1, 0, -size * 0.35, 0]) : line;
    const forwards = size * stretch < 0 ? -1 : 1;
    const length = Math.hypot(a, b);
    const area = Math.abs(a * d - b * c);
    const trueSize = (Math.abs(size) * typeface.scale * area) / length;

    state.isClippedToText ||= state.textMode >= FIRST_CLIPPING_MODE;
    const mode = state.textMode & 3;
    const hasFill = (mode === FILLED || mode === FILLED_AND_OUTLINED) && state.fillAlpha > 0;
    const hasOutline = (mode === OUTLINED || mode === FILLED_AND_OUTLINED) && state.lineAlpha > 0;
    // Letters that clip are seen, through the picture or gradient that is painted next.
    const isInvisible = state.textMode !== ONLY_CLIP && (mode === UNPAINTED || !(hasFill || hasOutline));
    const colour = hasFill ? state.fillColour : hasOutline ? state.lineColour : undefined;
    const turn = Math.atan2(b * forwards, a * forwards);
    const isLevel = Math.abs(turn) < (isInvisible ? LEAST_TILT_OF_SCAN : LEAST_TILT);
    const angle = isLevel ? 0 : Math.round((turn < -3.14 ? Math.PI : turn) * 1000) / 1000;
    const run: TextRun = {
      size: Math.round(trueSize * 4) / 4,
      angle,
      font: typeface.name,
      colour,
      tag: state.tag,
      order,
      isInvisible,
      isOutlined: hasOutline,
      spellsWords: typeface.namesNoLetters,
    };
    const isThickened = hasFill && hasOutline && state.fillColour === state.lineColour;
    const isSlanted = Math.abs(a * c + b * d) > area * LEAST_SLANT;
    const style = typeface.style | colourStyle(colour) | (isThickened ? BOLD : 0) | (isSlanted ? ITALIC : 0);
    const isShown = !state.isHidden && state.groupAlpha > 0 && trueSize >= SMALLEST_TYPE;

    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [start, step, y] = [e * cos + f * sin, a * cos + b * sin, f * cos - e * sin];
    for (const part of parts) {
      if (typeof part === "number") this.advance -= (part / 1000) * size * stretch * (typeface.isVertical ? -1 : 1);
      if (typeof part !== "string") continue;
      for (const { text, symbol, width, isWordSpace } of typeface.read(part)) {
        const left = start + step * this.advance;
        const right = left + step * width * size * stretch;
        this.advance += (width * size + letterSpace + (isWordSpace ? wordSpace : 0)) * stretch;
        if (text === " ") this.spaced = true;
        else if (text !== "" && isShown) {
          const glyph = { text, symbol, style, left, right, y, spaced: this.spaced, run };
          const body = bodyOf(glyph);
          body.left = body.right = (body.left + body.right) / 2;
          if (boxesMeet(body, clip)) this.glyphs.push(glyph);
          this.spaced = false;
        }
      }
    }
  }

  /** Gives the glyphs from `first` on the text that the document says they stand for. */
  replaceText(first: number, actualText: string): void {
    const drawn = this.glyphs.slice(first);
    // A soft hyphen that was drawn is a hyphen, and a tab's dots are still dots.
    const text = plainLetters(actualText).replace(/\p{Cc}/gu, " ");
    const letters = Array.from(text.replace(/[\s\u00AD]/g, ""));
    const [head, tail] = [drawn[0], drawn.at(-1)];
    if (!head || !tail || letters.length === 0 || NO_LETTER.test(text)) return;
    const drawnText = drawn.map((glyph) => glyph.text).join("");
    if (drawnText === letters.join("")) return;
    if (letters.length === drawn.length) {
      drawn.forEach((glyph, index) => {
        const text = letters[index] as string;
        const isDrawnCapital = glyph.text !== text && glyph.text === text.toUpperCase();
        Object.assign(glyph, { text, symbol: undefined, isDrawnCapital });
      });
      return;
    }
    const line = drawn.filter(({ y }) => Math.abs(y - head.y) < head.run.size);
    // A word that is hyphenated over two lines is better left where it is printed.
    if (line.length < drawn.length && !drawn.some(({ symbol }) => symbol)) return;
    const words = text.replaceAll("\u00AD", "").trim().split(/\s+/);
    const right = line.reduce((most, glyph) => Math.max(most, glyph.right), head.right);
    const step = (right - head.left) / words.join(" ").length;
    this.glyphs.length = first;
    let left = head.left;
    for (const word of words) {
      const spaced = left === head.left ? head.spaced : true;
      this.glyphs.push({ ...head, text: word, symbol: undefined, left, right: left + word.length * step, spaced });
      left += (word.length + 1) * step;
    }
  }
}
