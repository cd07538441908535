import { createRequire } from "node:module";
import { dirname } from "node:path";
import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";

/** The import worker and all that it loads lie in a folder of their own, which is stored offline after the rules. */
const IMPORTER_FILE = "importer/[name]-[hash].js";

/** One `vite build` makes the app's three bundles. None of them knows any content or base path. */
export default defineConfig({
  base: "./",
  plugins: [react()],
  resolve: {
    // remark's entity decoder otherwise resolves to a build that needs `document`, which workers lack.
    conditions: ["worker", ...defaultClientConditions],
    // The package exports only a loader for Node, and the import worker needs its files.
    alias: { "dictionary-pl": dirname(createRequire(import.meta.url).resolve("dictionary-pl")) },
  },
  worker: {
    format: "es",
    rolldownOptions: { output: { entryFileNames: IMPORTER_FILE, chunkFileNames: IMPORTER_FILE } },
  },
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "lib/app/client",
        manifest: true,
        // Prerendered pages need their styles before any lazy chunk has loaded.
        cssCodeSplit: false,
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 1500,
        rolldownOptions: { input: "src/app/entry-client.tsx" },
      },
    },
    ssr: {
      resolve: { noExternal: true },
      define: { "process.env.NODE_ENV": JSON.stringify("production") },
      build: {
        outDir: "lib/app/server",
        copyPublicDir: false,
        rolldownOptions: { input: "src/app/entry-server.tsx" },
      },
    },
    serviceWorker: {
      consumer: "client",
      build: {
        outDir: "lib/app/service-worker",
        copyPublicDir: false,
        rolldownOptions: {
          input: "src/workers/service-worker/main.ts",
          output: { format: "iife", entryFileNames: "sw.js" },
        },
      },
    },
  },
});
