import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { integrityOf } from "#cli/site/files.ts";
import { serveSite } from "#cli/site/serve-site.ts";
import { CPU_SLOWDOWN, installSite, type OpenTab, type PlainTab, plainTabs } from "#scripts/bench/plain-tabs.ts";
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
 * for the results of the later one. The rows of that frame are kept for the floor.
 */
const NOTE_TIMES = `var times = [], rows = {}, unanswered = [], pressed;
addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
addEventListener("beforeinput", (event) => { unanswered.push(pressed ?? event.timeStamp); pressed = undefined; }, true);
new MutationObserver(() => {
  const results = document.querySelector("[data-query]"), query = results?.dataset.query;
  if (query !== document.querySelector("input[type=search]")?.value) return;
  const starts = unanswered.splice(0);
  if (starts.length === 0) return;
  requestAnimationFrame(() => setTimeout(() => {
    times.push(...starts.map((start) => performance.now() - start));
    if (results.dataset.query === query) rows[query] = results.innerHTML;
  }));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-query"] });`;

/** All that the floor does. A text that the app never answered, because it was typed over, is skipped here too. */
const SHOW_READY_ROWS = `var ready = {};
addEventListener("input", ({ target: { value } }) => {
  if (!(value in ready)) return;
  const results = document.querySelector("[data-query]");
  results.innerHTML = ready[value];
  results.dataset.query = value;
});`;

const PAGE_WITHOUT_SCRIPTS = `{
  const page = document.documentElement.cloneNode(true);
  for (const script of page.querySelectorAll("script")) script.remove();
  "<!doctype html>" + page.outerHTML;
}`;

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

/** Does something in the field, and gives the milliseconds from each of its edits to the painted results. */
type Turn = (tab: PlainTab) => Promise<number[]>;

async function run(tab: PlainTab, expression: string): Promise<void> {
  await tab.send("Runtime.evaluate", { expression });
  await sleep(BETWEEN_STEPS_MS);
}

function timesOf(tab: PlainTab, edits: number): Promise<number[]> {
  return tab.waitFor(`times.length === ${edits} && times.splice(0)`);
}

function keyByKey(query: string): Turn {
  return async (tab) => {
    await run(tab, SELECT_FIELD);
    const sent: Promise<unknown>[] = [];
    for (const key of query) {
      // These are not awaited, since a thumb does not wait for the page.
      const press = (type: string, text?: string): Promise<unknown> =>
        tab.send("Input.dispatchKeyEvent", { type, key, text });
      sent.push(Promise.all([press("keyDown", key), press("keyUp")]));
      await sleep(PAUSES_MS[sent.length % PAUSES_MS.length]);
    }
    await Promise.all(sent);
    return timesOf(tab, sent.length);
  };
}

function eachAtOnce(queries: string[]): Turn {
  return async (tab) => {
    const times: number[] = [];
    for (const text of queries) {
      await run(tab, SELECT_FIELD);
      await tab.send("Input.insertText", { text });
      times.push(...(await timesOf(tab, 1)));
    }
    return times;
  };
}

async function timedTab(openTab: OpenTab, url: string, script = ""): Promise<PlainTab> {
  const tab = await openTab();
  await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: NOTE_TIMES + script });
  await tab.send("Page.navigate", { url });
  await tab.waitFor(`document.querySelector('[data-query="a"]') !== null`);
  return tab;
}

async function takeTurn(tab: PlainTab, before: string, turn: Turn): Promise<number[]> {
  await tab.send("Page.bringToFront");
  await run(tab, before);
  await tab.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const times = await turn(tab);
  await tab.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return times;
}

export interface Typing {
  /** The folder of a site with one game. */
  site: string;
  /** The game's first screen. */
  address: string;
  /** Written over the game's own pack. */
  pack: PackJson;
  /** Typed a key at a time. */
  typed: string[];
  /** Each replaces the one before in a single edit, and with it all the rows. */
  replaced: string[];
  pasted: string;
}

/** Milliseconds to painted results, in the app and on the floor. */
export type TypingTimes = Record<"app" | "floor", number[]>;

const QUERIES_IN_TURN = 4;

/**
 * The installed app, throttled and phone-sized, once its index has loaded. It takes turns with the floor, which is a
 * copy of its page without scripts that is given the same rows as ready HTML.
 */
export async function timeTyping(
  browser: Browser,
  { site, address, pack, typed, replaced, pasted }: Typing,
): Promise<Record<"keys" | "queries" | "paste", TypingTimes>> {
  await rewrite(site, /\.text\.json$/, () => pack.text);
  await rewrite(site, /\.index\.json$/, () => pack.index);
  const openTab = await plainTabs(browser);
  const installed = await installSite(openTab, site, address);
  const app = await timedTab(openTab, `${installed.url}${address}?q=a`);
  await writeFile(join(site, "floor.html"), await app.waitFor<string>(PAGE_WITHOUT_SCRIPTS));
  const server = await serveSite(site);
  try {
    const floor = await timedTab(openTab, `${server.url}floor.html`, SHOW_READY_ROWS);
    const inBoth = async (times: TypingTimes, turn: Turn, interlude = ""): Promise<void> => {
      times.app.push(...(await takeTurn(app, interlude, turn)));
      const rows = await app.waitFor<string>("JSON.stringify(rows)");
      times.floor.push(...(await takeTurn(floor, `ready = ${rows}`, turn)));
    };
    const none = (): TypingTimes => ({ app: [], floor: [] });
    const [keys, queries, paste] = [none(), none(), none()];
    for (const [place, query] of typed.entries()) {
      await inBoth(keys, keyByKey(query), INTERLUDES[place % INTERLUDES.length]);
    }
    for (let first = 0; first < replaced.length; first += QUERIES_IN_TURN) {
      await inBoth(queries, eachAtOnce(replaced.slice(first, first + QUERIES_IN_TURN)));
    }
    await inBoth(paste, eachAtOnce([pasted]));
    await Promise.all([app.close(), floor.close()]);
    return { keys, queries, paste };
  } finally {
    await server.stop();
  }
}
