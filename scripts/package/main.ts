import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { readPackage } from "#cli/package-json.ts";
import { PACKAGE_ROOT } from "#cli/paths.ts";
import { ensureAppBundle } from "#cli/site/app-bundle.ts";
import { showProgress } from "#cli/terminal.ts";
import { thirdPartyNotices } from "./notices.ts";

/** Makes lib/, which with content/ is all that the installed package holds. */

const LIB = join(PACKAGE_ROOT, "lib");

await ensureAppBundle(showProgress);

showProgress("Bundling the command line");
for (const name of await readdir(LIB)) if (name !== "app") await rm(join(LIB, name), { recursive: true });
await build({
  configFile: false,
  root: PACKAGE_ROOT,
  logLevel: "warn",
  publicDir: false,
  plugins: [thirdPartyNotices().emit],
  ssr: { noExternal: true, external: Object.keys(readPackage().dependencies) },
  build: {
    ssr: "src/cli/main.ts",
    target: "node20",
    outDir: LIB,
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: "cli.js", chunkFileNames: "[name]-[hash].js" } },
  },
});
