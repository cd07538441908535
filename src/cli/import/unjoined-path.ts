import { type DOMMatrix2DInit, Path2D } from "@napi-rs/canvas";

/** This canvas joins an added path to the last one with a line, which blots text that serves as a clip. */
export class UnjoinedPath extends Path2D {
  override addPath(path: Path2D, transform?: DOMMatrix2DInit): void {
    const placed = transform ? new Path2D(path).transform(transform) : path;
    const figures = placed.toSVGString();
    if (figures === "") return;
    const [x = 0, y = 0] = figures.slice(1).split(" ", 2).map(Number.parseFloat);
    this.moveTo(x, y);
    super.addPath(placed);
  }
}
