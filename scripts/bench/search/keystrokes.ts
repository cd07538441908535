import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { integrityOf } from "#cli/site/files.ts";
import { CPU_SLOWDOWN, install, type PlainTab, plainTabs } from "#scripts/bench/plain-tabs.ts";
import { WORKER_FILE } from "#site/precache.ts";

/** From a quick pair of thumbs to a slow single one, taken in turn. */
const PAUSES_MS = [150, 260, 180, 440, 220, 150, 350];
const BETWEEN_STEPS_MS = 500;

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
    const end = start + ${CPU_SLOWDOWN} * (performance.now() - start);
    while (performance.now() < end);
    post(reply);
  };
}`;

/**
 * Times each key or paste to the end of the frame that shows its results. A key that is typed over before then waits
 * for the results of the later one.
 */
const NOTE_TIMES = `var times = [], unanswered = [], pressed;
addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
addEventListener("beforeinput", (event) => { unanswered.push(pressed ?? event.timeStamp); pressed = undefined; }, true);
new MutationObserver(() => {
  if (document.querySelector("[data-query]")?.dataset.query !== document.querySelector("input[type=search]")?.value) return;
  const starts = unanswered.splice(0);
  if (starts.length === 0) return;
  requestAnimationFrame(() => setTimeout(() => times.push(...starts.map((start) => performance.now() - start))));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-query"] });`;

/** Changes files of a built site, and their hashes in its service worker. */
async function rewrite(site: string, pattern: RegExp, change: (text: string) => string): Promise<void> {
  const paths = (await readdir(site, { recursive: true })).filter((path) => pattern.test(path));
  if (paths.length === 0) throw new Error(`No file of the site is named like ${pattern}.`);
  const worker = join(site, WORKER_FILE);
  for (const path of paths) {
    const before = await readFile(join(site, path), "utf8");
    const after = change(before);
    await writeFile(join(site, path), after);
    await writeFile(worker, (await readFile(worker, "utf8")).replace(integrityOf(before), integrityOf(after)));
  }
}

export function slowSearchWorker(site: string): Promise<void> {
  return rewrite(site, /\bsearch-[\w-]{8}\.js$/, (code) => SLOW_WORKER + code);
}

const SELECT_FIELD = `{ const field = document.querySelector("input[type=search]"); field.focus(); field.select(); }`;

/** What a player does between queries, taken in turn: nothing, opening the best result, or emptying the field. */
const INTERLUDES = ["", "[data-query] a", "input[type=search] + button"].map(
  (target) => target && `document.querySelector("${target}").click()`,
);

async function beginQuery(tab: PlainTab, interlude = ""): Promise<void> {
  for (const expression of [interlude, SELECT_FIELD].filter(Boolean)) {
    await sleep(BETWEEN_STEPS_MS);
    await tab.send("Runtime.evaluate", { expression });
  }
  await sleep(BETWEEN_STEPS_MS);
}

export interface Typing {
  /** The folder of a site with one game. */
  site: string;
  /** The game's first screen. */
  address: string;
  /** Written over the game's own pack. */
  pack: PackJson;
  /** Typed a key at a time. */
  queries: string[];
  pasted: string;
}

/** Milliseconds to painted results in the installed app, throttled and phone-sized, once the index has loaded. */
export async function timeTyping(
  browser: Browser,
  { site, address, pack, queries, pasted }: Typing,
): Promise<{ keys: number[]; paste: number }> {
  await rewrite(site, /\.text\.json$/, () => pack.text);
  await rewrite(site, /\.index\.json$/, () => pack.index);
  const openTab = await plainTabs(browser);
  const server = await install(openTab, site, address);
  const tab = await openTab();
  await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: NOTE_TIMES });
  await tab.send("Page.navigate", { url: `${server.url}${address}?q=a` });
  await tab.waitFor(`document.querySelector('[data-query="a"]') !== null`);
  await tab.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });

  const sent: Promise<unknown>[] = [];
  for (const [place, query] of queries.entries()) {
    await beginQuery(tab, INTERLUDES[place % INTERLUDES.length]);
    for (const key of query) {
      // Not awaited: a thumb does not wait for the page.
      const press = (type: string, text?: string): Promise<unknown> =>
        tab.send("Input.dispatchKeyEvent", { type, key, text });
      sent.push(Promise.all([press("keyDown", key), press("keyUp")]));
      await sleep(PAUSES_MS[sent.length % PAUSES_MS.length]);
    }
  }
  await Promise.all(sent);
  await beginQuery(tab);
  await tab.send("Input.insertText", { text: pasted });
  const times = await tab.waitFor<number[]>(`times.length === ${sent.length + 1} && times`);
  await tab.close();
  return { keys: times.slice(0, -1), paste: times.at(-1) as number };
}
