import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";

/** One `vite build` makes the app's three bundles. None of them knows any content or base path. */
export default defineConfig({
  base: "./",
  plugins: [react()],
  // remark's entity decoder otherwise resolves to a build that needs `document`, which workers lack.
  resolve: { conditions: ["worker", ...defaultClientConditions] },
  worker: { format: "es" },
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
