import { createRequire } from "node:module";
import { dirname } from "node:path";
import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { classicEntry } from "./scripts/package/classic-entry.ts";
import { thirdPartyNotices } from "./scripts/package/notices.ts";
import { OCR_PACKAGE_FOLDERS, ocrFileName, ocrNotices } from "./scripts/package/ocr-files.ts";
import { OLDEST_BROWSERS } from "./scripts/package/oldest-browsers.ts";
import { cmapFileName, PDFJS_FOLDER, patchedPdfjs, pdfjsNotices } from "./scripts/package/pdfjs-files.ts";

const DICTIONARY_FOLDER = dirname(createRequire(import.meta.url).resolve("dictionary-pl"));
const notices = thirdPartyNotices([DICTIONARY_FOLDER, ...OCR_PACKAGE_FOLDERS], [...ocrNotices(), ...pdfjsNotices()]);

/** The import worker and all that it loads lie in a folder of their own, which is stored offline after the rules. */
function workerFolders(): Plugin {
  let folder = "assets";
  return {
    name: "worker-folders",
    options({ input }): void {
      if (String(input).includes("/workers/import/")) folder = "importer";
    },
    outputOptions: (options) => ({
      ...options,
      entryFileNames: `${folder}/[name]-[hash].js`,
      chunkFileNames: `${folder}/[name]-[hash].js`,
      assetFileNames: ({ originalFileNames: sources }) =>
        ocrFileName(sources) ?? cmapFileName(sources) ?? `${folder}/[name]-[hash][extname]`,
    }),
  };
}

/** One `vite build` makes the app's three bundles. None of them knows any content or base path. */
export default defineConfig({
  base: "./",
  plugins: [react(), notices.emit, classicEntry(), patchedPdfjs],
  // Bundled ahead for the development server, it would miss the plugin above.
  optimizeDeps: { include: ["tesseract.js"], exclude: ["pdfjs-dist"] },
  resolve: {
    // remark's entity decoder otherwise resolves to a build that needs `document`, which workers lack.
    conditions: ["worker", ...defaultClientConditions],
    // The package exports only a loader for Node, and the import worker needs its files.
    alias: { "dictionary-pl": DICTIONARY_FOLDER, "pdfjs-data": PDFJS_FOLDER },
  },
  worker: {
    format: "es",
    plugins: () => [workerFolders(), notices.collect, patchedPdfjs],
  },
  build: { target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version) },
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
        // A script of one-byte characters is read faster.
        rolldownOptions: { input: "src/app/entry-client.tsx", output: { charset: "ascii" } },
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
