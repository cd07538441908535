import { ImportError } from "#core/importer/import-error.ts";
import { serveJobs } from "#workers/serve-jobs.ts";
import { IMPORT_JOBS } from "./jobs.ts";

serveJobs(IMPORT_JOBS, (error) => (error instanceof ImportError ? error.failure : undefined));
