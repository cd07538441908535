import type { Browser, Page } from "playwright-core";

const THROTTLING = 4;

export interface PackJson {
  text: string;
  index: string;
}

/** Chromium throttles only the page's thread, so the worker is made to wait as much longer as each answer took. */
const SLOW_WORKER = `{
  let start;
  addEventListener("message", () => { start = performance.now(); });
  const post = postMessage.bind(self);
  self.postMessage = (reply) => {
    const end = start + ${THROTTLING} * (performance.now() - start);
    while (performance.now() < end);
    post(reply);
  };
}`;

/** Resolves with the time from the next key or paste to the frame after the one that shows its results. */
const WATCH_NEXT_INPUT = `window.painted = new Promise((resolve) => {
  let start;
  const listening = new AbortController();
  for (const type of ["keydown", "beforeinput"]) {
    addEventListener(type, (event) => { start ??= event.timeStamp; }, { capture: true, signal: listening.signal });
  }
  const observer = new MutationObserver(() => {
    const answered = document.querySelector("[data-query]")?.dataset.query;
    if (start === undefined || answered !== document.querySelector("input[type=search]").value) return;
    observer.disconnect();
    listening.abort();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-query"] });
}); 0`;

async function timeToPaint(page: Page, input: () => Promise<void>): Promise<number> {
  await page.evaluate(WATCH_NEXT_INPUT);
  await input();
  return page.evaluate<number>("window.painted");
}

export interface Typing {
  /** The game's first screen. */
  url: string;
  /** Served in place of the game's own pack. */
  pack: PackJson;
  /** Typed a key at a time, each over the last. */
  queries: string[];
  pasted: string;
}

/** Milliseconds to painted results on a throttled phone-sized page, once the index has loaded. */
export async function timeTyping(
  browser: Browser,
  { url, pack, queries, pasted }: Typing,
): Promise<{ keys: number[]; paste: number }> {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
  await context.route(/\.text\.json$/, (route) => route.fulfill({ body: pack.text }));
  await context.route(/\.index\.json$/, (route) => route.fulfill({ body: pack.index }));
  await context.route(/\/search-[\w-]{8}\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: SLOW_WORKER + (await response.text()) });
  });
  const page = await context.newPage();
  await page.goto(`${url}?q=a`);
  await page.locator('[data-query="a"]').waitFor({ state: "attached", timeout: 120_000 });
  if (!(await page.workers()[0]?.evaluate("String(postMessage).includes('performance')"))) {
    throw new Error("The search worker was not slowed down.");
  }
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: THROTTLING });

  const field = page.locator("input[type=search]");
  // A thumb takes about this long to go from the field to the keyboard.
  await page.waitForTimeout(500);
  const keys: number[] = [];
  for (const query of queries) {
    await field.selectText();
    for (const letter of query) keys.push(await timeToPaint(page, () => page.keyboard.type(letter)));
  }
  await field.selectText();
  const paste = await timeToPaint(page, () => page.keyboard.insertText(pasted));
  await context.close();
  return { keys, paste };
}
