import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { makeScratchFolder } from "#cli/scratch-folder.ts";
import { printResult, showProgress } from "#cli/terminal.ts";

interface Options {
  content?: string;
  base: string;
  host: string;
  port: number;
}

function portOf(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

async function serve({ content = BUNDLED_CONTENT, base, host, port }: Options): Promise<void> {
  const [{ buildSite }, { serveSite }] = await Promise.all([
    import("#cli/site/build-site.ts"),
    import("#cli/site/serve-site.ts"),
  ]);
  const folder = await makeScratchFolder(tmpdir());
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

  const out = join(folder, "site");
  const built = await buildSite({ content, out, base, onProgress: showProgress });
  const site = await serveSite(out, { base: built.base, host, port }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new Error(`port ${port} is taken. Choose another with --port.`) : error;
  });
  printResult(
    `Rozjemca is at ${site.url}\nCtrl-C stops the server; a browser that has opened the site goes on without it.`,
  );
}

export const serveCommand: Command = new Command("serve")
  .description("build the site and serve it on this computer")
  .option("--content <dir>", "a folder of games, or one game's folder (default: the bundled games)")
  .option("--base <path>", "the path to serve it under", "/")
  .option("--host <host>", "the address to listen on", "127.0.0.1")
  .option("--port <port>", "the port; 0 takes any free one", portOf, 4173)
  .action(serve);
