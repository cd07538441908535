import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { createServer } from "vite";
import { BUNDLED_CONTENT, PACKAGE_ROOT } from "#cli/paths.ts";
import { contentPlugin } from "./content-plugin.ts";

const { values } = parseArgs({ options: { content: { type: "string" }, port: { type: "string", default: "5173" } } });

const server = await createServer({
  root: PACKAGE_ROOT,
  base: "/",
  appType: "custom",
  server: { host: "127.0.0.1", port: Number(values.port) },
  optimizeDeps: { entries: ["src/app/entry-client.tsx"] },
  plugins: [contentPlugin(resolve(values.content ?? BUNDLED_CONTENT))],
});
await server.listen();
server.printUrls();
