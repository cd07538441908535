import { type Comparison, compareEditions } from "#core/diff/compare-editions.ts";
import type { ComparedRule } from "#core/match/match-rules.ts";
import { serveJobs } from "./serve-jobs.ts";

const COMPARE_JOBS = {
  compare: ({ before, after }: { before: ComparedRule[]; after: ComparedRule[] }): Comparison =>
    compareEditions(before, after),
};

export type CompareJobs = typeof COMPARE_JOBS;

serveJobs(COMPARE_JOBS);
