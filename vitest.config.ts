import { defineConfig } from "vitest/config";
import app from "./vite.config.ts";

/** These replace modules or globals, so each must load its own copies. */
const MOCKING = [
  "tests/platform/*.test.ts",
  "tests/cli/interruption.test.ts",
  "tests/core/sheets/packing.test.ts",
  "tests/features/notes/find-notes.test.ts",
];

export default defineConfig({
  // The import worker reaches the data files of pdf.js through this alias.
  resolve: { alias: { "pdfjs-data": app.resolve.alias["pdfjs-data"] } },
  test: {
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["tests/**/*.test.{ts,tsx}"], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: "isolated", include: MOCKING } },
    ],
  },
});
