import { defineConfig } from "vitest/config";
import app from "./vite.config.ts";

export default defineConfig({
  // The import worker reaches the data files of pdf.js through this alias.
  resolve: { alias: { "pdfjs-data": app.resolve.alias["pdfjs-data"] } },
  // By default one core is left idle, which on two cores doubles the time.
  test: { maxWorkers: "100%", include: ["tests/**/*.test.{ts,tsx}"], testTimeout: 60_000, hookTimeout: 60_000 },
});
