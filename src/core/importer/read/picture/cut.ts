import { boxAround, grown, heightOf, widthOf } from "#core/importer/boxes.ts";
import type { CanvasKit, Surface } from "#core/importer/read/canvas.ts";
import type { Box } from "#core/importer/read/page.ts";
import type { RuleBox } from "#core/model/rule.ts";
import { blankGrey, WHITE } from "./grey.ts";
import { chain, project, shift, stretch, warped } from "./projection.ts";
import type { Scan } from "./read-scan.ts";

/** In pixels. */
const LONGEST_SIDE = 1600;

/** A part of a scanned page in colour, levelled as the page was when it was read. */
export function cutFromScan(
  source: Surface,
  { levelling, points }: Omit<Scan, "page">,
  box: Box,
  canvas: CanvasKit,
): Surface {
  const scale = Math.min(1 / points, LONGEST_SIDE / Math.max(widthOf(box), heightOf(box)));
  const [width, height] = [
    Math.max(1, Math.round(widthOf(box) * scale)),
    Math.max(1, Math.round(heightOf(box) * scale)),
  ];
  const toSource = chain(stretch(1 / scale), shift(box.left, box.top), stretch(1 / points), levelling.toSource);
  const corners = [0, width].flatMap((x) => [0, height].map((y) => project(toSource, { x, y })));
  const part = grown(boxAround(corners.map(({ x, y }) => ({ left: x, right: x, top: y, bottom: y }))), 2);
  const [left, top] = [Math.floor(part.left), Math.floor(part.top)];
  const channel = blankGrey(Math.ceil(widthOf(part)), Math.ceil(heightOf(part)));

  // What lies outside the photo is white, and so is what is transparent in it.
  const piece = canvas.create(channel.width, channel.height).getContext("2d");
  piece.fillStyle = "white";
  piece.fillRect(0, 0, channel.width, channel.height);
  piece.drawImage(source as OffscreenCanvas, -left, -top);
  const { data } = piece.getImageData(0, 0, channel.width, channel.height);

  const surface = canvas.create(width, height);
  const result = surface.getContext("2d").createImageData(width, height);
  result.data.fill(WHITE);
  for (let colour = 0; colour < 3; colour++) {
    for (let at = 0; at < channel.pixels.length; at++) channel.pixels[at] = data[at * 4 + colour] as number;
    const { pixels } = warped(channel, chain(toSource, shift(-left, -top)), width, height);
    for (let at = 0; at < pixels.length; at++) result.data[at * 4 + colour] = pixels[at] as number;
  }
  surface.getContext("2d").putImageData(result, 0, 0);
  return surface;
}

/** Takes a box from the levelled page to the picture that was given, which is what a player is shown. */
export function boxInSource(
  { page, levelling }: Scan,
  source: { width: number; height: number },
  [, left, top, right, bottom]: RuleBox,
): RuleBox {
  const toSource = chain(
    stretch(levelling.width / 1000, levelling.height / 1000),
    levelling.toSource,
    stretch(1000 / source.width, 1000 / source.height),
  );
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => project(toSource, { x, y })));
  const box = boxAround(corners.map(({ x, y }) => ({ left: x, right: x, top: y, bottom: y })));
  const edge = (value: number): number => Math.max(0, Math.min(1000, Math.round(value)));
  return [page.number, edge(box.left), edge(box.top), edge(box.right), edge(box.bottom)];
}
