import { join } from "node:path";
import { type Canvas, createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { PACKAGE_ROOT } from "#cli/paths.ts";

export interface Typesetting {
  /** A family that the machine has, or `Fira Sans` or `Literata`, which the project brings. */
  font: string;
  points: number;
  columns: number;
  /** In millimetres. */
  paper?: readonly [number, number];
}

export interface Camera {
  degrees: number;
  /** In pixels. */
  blur: number;
  /** The most that a pixel is off, out of 255. */
  noise: number;
  /** The share of the light that the darkest corner loses. */
  shadow: number;
  quality: number;
}

const DPI = 200;
const MARGIN = DPI * 0.6;
const GUTTER = DPI * 0.25;

for (const [file, family] of [
  ["fira-sans-400", "Fira Sans"],
  ["fira-sans-600", "Fira Sans"],
  ["literata-600", "Literata"],
])
  GlobalFonts.registerFromPath(join(PACKAGE_ROOT, "public/fonts", `${file}.woff2`), family);

/** Sets a text in justified columns at 200 dpi. */
export function printPage(text: string, { font, points, columns, paper = [210, 297] }: Typesetting): Canvas {
  const page = createCanvas(Math.round((paper[0] / 25.4) * DPI), Math.round((paper[1] / 25.4) * DPI));
  const pen = page.getContext("2d");
  pen.fillStyle = "#f4efe4";
  pen.fillRect(0, 0, page.width, page.height);
  pen.fillStyle = "#1c1a18";
  const size = (points / 72) * DPI;
  const width = (page.width - 2 * MARGIN - (columns - 1) * GUTTER) / columns;
  const sections = text.split(/\n(?=# )/);
  const setType = (isBold: boolean, scale = 1): void => {
    pen.font = `${isBold ? 600 : 400} ${size * scale}px "${font}"`;
  };
  let [left, y] = [MARGIN, MARGIN];

  const setRow = (cells: string[]): void => {
    setType(false);
    cells.forEach((cell, index) => {
      const x = left + (index * width) / cells.length;
      pen.strokeRect(x, y, width / cells.length, size * 1.7);
      pen.fillText(cell, x + size * 0.3, y + size * 1.2);
    });
    y += size * 1.7;
  };
  const setParagraph = (paragraph: string): void => {
    const words = paragraph.split(" ").map((word) => {
      setType(word.startsWith("*"));
      return {
        text: word.replaceAll("*", ""),
        isBold: word.startsWith("*"),
        width: pen.measureText(word.replaceAll("*", "")).width,
      };
    });
    for (y += size * 0.4; words.length > 0; ) {
      const widthOf = (count: number): number => words.slice(0, count).reduce((sum, word) => sum + word.width, 0);
      let count = 1;
      while (count < words.length && widthOf(count + 1) + count * size * 0.25 <= width) count++;
      const space = count < words.length ? (width - widthOf(count)) / Math.max(1, count - 1) : size * 0.27;
      let x = left;
      y += size * 1.25;
      for (const word of words.splice(0, count)) {
        setType(word.isBold);
        pen.fillText(word.text, x, y);
        x += word.width + space;
      }
    }
    y += size * 0.6;
  };

  sections.forEach((section, index) => {
    const columnLeft = MARGIN + Math.floor((index * columns) / sections.length) * (width + GUTTER);
    if (columnLeft !== left) [left, y] = [columnLeft, MARGIN];
    for (const line of section.split("\n")) {
      if (line.startsWith("|")) setRow(line.slice(1).split("|"));
      else if (!line.startsWith("# ")) setParagraph(line);
      else {
        setType(true, index === 0 ? 1.7 : 1.3);
        y += size * 2;
        pen.fillText(line.slice(2), left, y, width);
      }
    }
  });
  return page;
}

/** A JPEG of the page as it lies on a dark table. The same settings give the same file. */
export function photograph(page: Canvas, { degrees, blur, noise, shadow, quality }: Camera): Uint8Array {
  const photo = createCanvas(Math.round(page.width * 1.16), Math.round(page.height * 1.12));
  const { width, height } = photo;
  const pen = photo.getContext("2d");
  pen.fillStyle = "#54402e";
  pen.fillRect(0, 0, width, height);
  pen.save();
  pen.filter = `blur(${blur}px)`;
  pen.translate(width / 2, height / 2);
  pen.rotate((degrees * Math.PI) / 180);
  pen.drawImage(page, -page.width / 2, -page.height / 2);
  pen.restore();
  const shade = pen.createLinearGradient(width * 0.3, height * 0.1, width, height * 0.6);
  shade.addColorStop(0, "rgba(0, 0, 0, 0)");
  shade.addColorStop(1, `rgba(0, 0, 0, ${shadow})`);
  pen.fillStyle = shade;
  pen.fillRect(0, 0, width, height);
  const image = pen.getImageData(0, 0, width, height);
  for (let at = 0, seed = 1; at < image.data.length; at += 4) {
    seed = (seed * 48_271) % 2_147_483_647;
    const grain = ((seed % 1000) / 500 - 1) * noise;
    for (let colour = at; colour < at + 3; colour++) image.data[colour] = (image.data[colour] as number) + grain;
  }
  pen.putImageData(image, 0, 0);
  return photo.toBuffer("image/jpeg", quality);
}

export function photographedWords(text: string): string[] {
  return text.match(/[-+]?[\p{L}\d]+(?:[.,]\d+)*/gu) ?? [];
}

/** The printed words that are not among those read, letter for letter. Each word that was read counts once. */
export function missedWords(printed: string, read: string): string[] {
  const left = photographedWords(read);
  return photographedWords(printed).filter((word) => !left.includes(word) || !left.splice(left.indexOf(word), 1));
}
