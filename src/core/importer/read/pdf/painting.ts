import type { Box, Graphic, Stroke } from "#core/importer/read/page.ts";

/** What the glyphs that one operator draws have in common. */
export interface TextRun {
  size: number;
  /** 0 for level text. */
  angle: number;
  font: string;
  colour: string | undefined;
  tag: string | undefined;
  /** Its place among all that the page paints. */
  order: number;
  /** It leaves no ink. Scans hold their recognised text in this way. */
  isInvisible: boolean;
  isOutlined: boolean;
  /** Its unknown glyphs are letters, so those that touch make one picture of a word. */
  spellsWords: boolean;
}

/** A glyph that stands for something. It is measured along its run's axes, like a `PageWord`. */
export interface Glyph {
  text: string;
  symbol: string | undefined;
  style: number;
  left: number;
  /** Without any character spacing. */
  right: number;
  y: number;
  /** A space was drawn in front of it. */
  spaced: boolean;
  /** The font draws a capital where the document says that it means a small letter. */
  isDrawnCapital?: boolean;
  run: TextRun;
}

export interface PaintedGraphic extends Graphic {
  order: number;
  /** Nothing shows through any part of its box. */
  isOpaque: boolean;
}

export interface PaintedStroke extends Stroke {
  order: number;
  thickness: number;
  colour: string | undefined;
  /** It is unbroken, and no side of a figure. */
  isPlain: boolean;
}

/** All that a page paints inside its clips, before asking what hides what. */
export interface Painting {
  page: Box;
  glyphs: Glyph[];
  graphics: PaintedGraphic[];
  across: PaintedStroke[];
  down: PaintedStroke[];
}

/** The part of the page that every letter fills: nearly its width, and the height of a small letter. */
export function bodyOf({ left, right, y, run: { size, angle } }: Glyph): Box {
  const side = (right - left) * 0.1;
  if (angle === 0) return { left: left + side, top: y - size * 0.5, right: right - side, bottom: y - size * 0.05 };
  const [along, down, reach] = [(left + right) / 2, y - size * 0.25, size * 0.25];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [middleX, middleY] = [along * cos - down * sin, along * sin + down * cos];
  return { left: middleX - reach, top: middleY - reach, right: middleX + reach, bottom: middleY + reach };
}
