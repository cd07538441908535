import { once } from "node:events";
import { createServer } from "node:http";
import type { Socket } from "node:net";
import type { Page } from "playwright-core";
import { siteHandler } from "#cli/site/serve-site.ts";

/** Serves `site` where the installed app came from, and counts all that is sent until the update is on offer. */
export async function bytesOfUpdate(page: Page, site: string, port: number): Promise<number> {
  const sockets: Socket[] = [];
  const server = createServer(siteHandler(site, "/")).on("connection", (socket) => sockets.push(socket));
  await once(server.listen(port, "127.0.0.1"), "listening");
  await page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);
  await page.waitForSelector(".offline-banner .button-primary");
  const bytes = sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);
  server.close();
  server.closeAllConnections();
  return bytes;
}
