import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { GameIndex } from "#core/search/game-index.ts";
import { search } from "#core/search/search.ts";
import type { PackJson } from "./keystrokes.ts";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function bytesInUse(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What the worker holds for one game after these queries, in megabytes. Node's pointers are twice a browser's. */
export function heapOf({ text, index }: PackJson, queries: string[]): number {
  const before = bytesInUse();
  const game = new GameIndex(JSON.parse(text), JSON.parse(index));
  for (const query of queries) search(game, query);
  const after = bytesInUse();
  // Keeps the game alive until it has been measured.
  game.rule(0);
  return (after - before) / 1e6;
}
