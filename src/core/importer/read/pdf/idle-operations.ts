import { boxesMeet, isVoid } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import type { Operations, Stream } from "./pdfjs.ts";

const keyOf = ({ dict }: Stream): string | null => (dict ? dict.objId : "page");

/** Is told where the operations of one content stream paint, by their places in it. */
export interface Recorder {
  /** The operations of the path, and of the line of text, that are under way. */
  path: number[];
  line: number[];
  paints(operations: number[], painted: Box): void;
}

/** The operations of a page that paint nothing inside some boxes, and can be left out when only those are drawn. */
export class IdleOperations {
  private readonly boxes: Box[];
  /** By content stream and by an operation's place in it. A form is idle only where it is so each time it is drawn. */
  private readonly streams = new Map<string | null, boolean[]>();

  constructor(boxes: Box[]) {
    this.boxes = boxes;
  }

  /** How many of the painting operations are left. */
  get needed(): number {
    return [...this.streams.values()].reduce((sum, isIdle) => sum + isIdle.filter((idle) => !idle).length, 0);
  }

  recorder(content: Stream): Recorder {
    const isIdle = this.streams.get(keyOf(content)) ?? [];
    if (keyOf(content)) this.streams.set(keyOf(content), isIdle);
    const paints = (operations: number[], painted: Box): void => {
      const isOutside = isVoid(painted) || !this.boxes.some((box) => boxesMeet(box, painted));
      for (const index of operations) isIdle[index] = isOutside && isIdle[index] !== false;
    };
    return { path: [], line: [], paints };
  }

  skipIn(content: Stream, operations: Operations): void {
    const isIdle = this.streams.get(keyOf(content));
    if (!isIdle) return;
    const read = operations.read.bind(operations);
    let index = 0;
    operations.read = (operation) => {
      while (read(operation)) {
        if (!isIdle[index++]) return true;
        operation.args = null;
      }
      return false;
    };
  }
}
