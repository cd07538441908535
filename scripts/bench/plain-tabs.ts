import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { type RunningSite, serveSite } from "#cli/site/serve-site.ts";

/** How many times slower than this machine a phone is taken to be. */
export const CPU_SLOWDOWN = 4;

/** Asking a page takes its time too, so it is asked seldom. */
const ASKING_EVERY_MS = 1000;
const MOST_ASKS = 120;

export interface PlainTab {
  send(method: string, params?: object): Promise<unknown>;
  /** The value of an expression in the page, once it is truthy. */
  waitFor<Value>(expression: string): Promise<Value>;
  close(): Promise<unknown>;
}

export type OpenTab = () => Promise<PlainTab>;

interface Reply {
  id?: number;
  result?: unknown;
  error?: { message: string };
}

/**
 * Opens phone-sized tabs that share their storage and have no debugger. Playwright's own pages always have one, which
 * makes V8 parse scripts again that it had already compiled.
 */
export async function plainTabs(browser: Browser): Promise<OpenTab> {
  const root = await browser.newBrowserCDPSession();
  const { browserContextId } = await root.send("Target.createBrowserContext");
  // One tab keeps the window open. Each new one would load the browser's own interface beside the timed page.
  await root.send("Target.createTarget", { url: "about:blank", browserContextId });
  const waiting = new Map<number | undefined, (reply: Reply) => void>();
  root.on("Target.receivedMessageFromTarget", ({ message }) => {
    const reply: Reply = JSON.parse(message);
    waiting.get(reply.id)?.(reply);
  });

  return async () => {
    const { targetId } = await root.send("Target.createTarget", { url: "about:blank", browserContextId });
    const { sessionId } = await root.send("Target.attachToTarget", { targetId });
    const send: PlainTab["send"] = (method, params) =>
      new Promise((resolve, reject) => {
        const id = waiting.size + 1;
        waiting.set(id, ({ result, error }) => (error ? reject(new Error(error.message)) : resolve(result)));
        const message = JSON.stringify({ id, method, params });
        root.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
      });
    await send("Page.enable");
    await send("Emulation.setDeviceMetricsOverride", { width: 360, height: 740, deviceScaleFactor: 1, mobile: false });
    return {
      send,
      async waitFor<Value>(expression: string): Promise<Value> {
        for (let ask = 0; ask < MOST_ASKS; ask++) {
          await sleep(ASKING_EVERY_MS);
          const answer = await send("Runtime.evaluate", { expression, returnByValue: true });
          const { value } = (answer as { result: { value?: Value } }).result;
          if (value) return value;
        }
        throw new Error(`The page never came to ${expression}`);
      },
      close: () => root.send("Target.closeTarget", { targetId }),
    };
  };
}

/** Leaves a site installed and its server stopped. */
export async function installSite(openTab: OpenTab, folder: string, address: string): Promise<RunningSite> {
  const site = await serveSite(folder);
  const tab = await openTab();
  await tab.send("Page.navigate", { url: site.url + address });
  await tab.waitFor(`document.documentElement.dataset.importer === "ready"`);
  await tab.close();
  await site.stop();
  return site;
}
