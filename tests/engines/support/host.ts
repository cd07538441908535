import { once } from "node:events";
import { createServer } from "node:http";
import { siteHandler } from "#cli/site/serve-site.ts";

/** A static host on loopback. Neither engine lets a test empty its HTTP cache, so nothing may be kept there. */
export async function startHost(folder: string) {
  let handler = siteHandler(folder, "/", false);
  let delayOf = (_url: string) => 0;
  const server = createServer((request, response) => {
    response.setHeader("Cache-Control", "no-store");
    setTimeout(() => handler(request, response), delayOf(request.url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    deploy(other: string) {
      handler = siteHandler(other, "/", false);
    },
    /** Holds each answer back for as many milliseconds as the function gives for its address. */
    delay(milliseconds: typeof delayOf) {
      delayOf = milliseconds;
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

export type Host = Awaited<ReturnType<typeof startHost>>;
