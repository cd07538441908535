import { compile } from "./compile.ts";

/** What the import worker can do. A job takes one cloneable input and a function that reports its progress. */
export const JOBS = { compile };

export type Jobs = typeof JOBS;
