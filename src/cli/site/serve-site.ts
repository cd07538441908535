import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import compression from "compression";
import sirv from "sirv";

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

export interface ServeOptions {
  base?: string;
  host?: string;
  /** 0 takes any free port. */
  port?: number;
  /** Files are compressed anew for each request, unless this is false. */
  compressed?: boolean;
}

export interface RunningSite {
  /** The site's root, with its base path. */
  url: string;
  port: number;
  stop(): Promise<void>;
}

/** Answers as a plain static host does: files, gzip, and the site's 404 page. */
export function siteHandler(
  folder: string,
  base: string,
  compressed = true,
): (request: IncomingMessage, response: ServerResponse) => void {
  const compress = compression(compressed ? {} : { filter: () => false }) as unknown as Middleware;
  const sendFile = sirv(folder, { dev: true, etag: true });
  const sendNotFound = async (response: ServerResponse): Promise<void> => {
    const page = await readFile(join(folder, "404.html")).catch(() => "Not found");
    response.writeHead(404, { "Content-Type": "text/html;charset=utf-8" }).end(page);
  };
  return (request, response) => {
    const url = request.url ?? "/";
    if (!url.startsWith(base)) {
      response.writeHead(302, { Location: base }).end();
      return;
    }
    request.url = url.slice(base.length - 1);
    compress(request, response, () => sendFile(request, response, () => sendNotFound(response)));
  };
}

export async function serveSite(
  folder: string,
  { base = "/", host = "127.0.0.1", port = 0, compressed }: ServeOptions = {},
): Promise<RunningSite> {
  const server = createServer(siteHandler(folder, base, compressed));
  await once(server.listen(port, host), "listening");
  const taken = (server.address() as AddressInfo).port;
  return {
    url: `http://${host}:${taken}${base}`,
    port: taken,
    async stop(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
