import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { type Driver, pathOf, WINDOW } from "./driver.ts";

const SLOWEST_STEP_MS = 120_000;
/** WebKit sometimes never answers a request for a screenshot. */
const SCREENSHOT_WITHIN_MS = 15_000;
const CONTROL_KEY = "\uE009";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** An empty profile, whose theme shrinks the browser's toolbar so that its window can be as narrow as a phone. */
async function createHome() {
  const home = await mkdtemp(join(tmpdir(), "rozjemca-webkit-"));
  const theme = join(home, ".config", "gtk-3.0");
  await mkdir(theme, { recursive: true });
  await writeFile(join(theme, "gtk.css"), "* { font-size: 4px; margin: 0; min-width: 0; padding: 0 }");
  return home;
}

/** Starts the driver on a display of its own. Each program leads a process group, so stopping ends its children too. */
async function startDriver() {
  const [home, port] = [await createHome(), await freePort()];
  const display = spawn(pathOf("display"), ["-displayfd", "1", "-nolisten", "tcp"], {
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(display.stdout, "data", { signal: AbortSignal.timeout(SLOWEST_STEP_MS) });
  const driver = spawn(pathOf("webkit"), [`--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: {
      PATH: process.env.PATH,
      HOME: home,
      LANG: "C.UTF-8",
      DISPLAY: `:${Number(number)}`,
      // The display has no graphics card and no accessibility bus.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
    },
  });
  const kill = () => {
    for (const { pid, exitCode } of [driver, display]) if (exitCode === null) process.kill(-pid);
  };
  process.once("exit", kill);
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      process.off("exit", kill);
      kill();
      await rm(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

/** Sends one command of classic WebDriver, which is all that WebKitGTK speaks. */
async function send(url: string, body?: object, withinMs = SLOWEST_STEP_MS) {
  const request = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(withinMs) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error} at ${url}: ${value.message}`);
  return value;
}

async function startSession(driverUrl: string) {
  await expect(() => send(`${driverUrl}/status`)).toPass({ timeout: SLOWEST_STEP_MS });
  const capabilities = { alwaysMatch: { timeouts: { script: SLOWEST_STEP_MS } } };
  const session = `${driverUrl}/session/${(await send(`${driverUrl}/session`, { capabilities })).sessionId}`;
  await send(`${session}/window/rect`, WINDOW);
  return session;
}

export async function startWebKit(): Promise<Driver> {
  const driver = await startDriver();
  const session = await startSession(driver.url).catch(async (error) => {
    await driver.stop();
    throw error;
  });
  const find = async (xpath) => {
    const [id] = Object.values(await send(`${session}/element`, { using: "xpath", value: xpath }));
    return `${session}/element/${id}`;
  };
  const type = async (xpath, text) => send(`${await find(xpath)}/value`, { text });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (script, argument = null) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args: [argument] }),
    click: async (xpath) => send(`${await find(xpath)}/click`, {}),
    type,
    upload: type,
    shortcut(letter) {
      const down = [CONTROL_KEY, letter].map((value) => ({ type: "keyDown", value }));
      const up = [letter, CONTROL_KEY].map((value) => ({ type: "keyUp", value }));
      return send(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions: [...down, ...up] }] });
    },
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`, undefined, SCREENSHOT_WITHIN_MS), "base64"),
    close: driver.stop,
  };
}
