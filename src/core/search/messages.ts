import type { Results, SearchOptions } from "./results.ts";

/** What a page asks of the search worker. `pack` names one game in one language. */
export type Task =
  /** The two files come as text, so that the page never parses them. */
  | { type: "open"; pack: string; text: string; index: string; rehearse: boolean }
  | { type: "search"; pack: string; query: string; options: SearchOptions };

export type Request = Task & { id: number };

export type Reply = { id: number; results?: Results; error?: string };
