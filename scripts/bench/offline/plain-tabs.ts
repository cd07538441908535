import type { Browser } from "playwright-core";

export interface PlainTab {
  send(method: string, params?: object): Promise<unknown>;
  /** The value of an expression in the page, awaited. */
  evaluate<Value>(expression: string): Promise<Value>;
  close(): Promise<unknown>;
}

interface Reply {
  id?: number;
  result?: unknown;
  error?: { message: string };
}

/**
 * Opens phone-sized tabs that share their storage and have no debugger. Playwright's own pages always have one, which
 * makes V8 parse scripts again that it had already compiled.
 */
export async function plainTabs(browser: Browser): Promise<() => Promise<PlainTab>> {
  const root = await browser.newBrowserCDPSession();
  const { browserContextId } = await root.send("Target.createBrowserContext");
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
    await send("Emulation.setDeviceMetricsOverride", { width: 360, height: 740, deviceScaleFactor: 1, mobile: false });
    return {
      send,
      async evaluate<Value>(expression: string): Promise<Value> {
        const options = { expression, awaitPromise: true, returnByValue: true };
        return ((await send("Runtime.evaluate", options)) as { result: { value: Value } }).result.value;
      },
      close: () => root.send("Target.closeTarget", { targetId }),
    };
  };
}
