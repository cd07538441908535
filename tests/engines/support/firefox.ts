import puppeteer from "puppeteer-core";
import { type Driver, pathOf, WINDOW } from "./driver.ts";

const SLOWEST_STEP_MS = 120_000;

export interface FirefoxDriver extends Driver {
  /** Prints on the paper that the page asks for. */
  print(): Promise<Buffer>;
}

/** Playwright drives only its own build of Firefox. Puppeteer drives the one that people use, over WebDriver BiDi. */
export async function startFirefox(): Promise<FirefoxDriver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox"),
    defaultViewport: WINDOW,
    timeout: SLOWEST_STEP_MS,
    // Without name look-ups its updater and telemetry reach nobody, and the tests' server has a numeric address.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.trr.mode": 5 },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(SLOWEST_STEP_MS);
  const find = (xpath) => page.$(`xpath/${xpath}`);
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: async (xpath) => (await find(xpath)).click(),
    type: async (xpath, text) => (await find(xpath)).type(text),
    upload: async (xpath, file) => (await find(xpath)).uploadFile(file),
    async shortcut(letter) {
      await page.keyboard.down("Control");
      await page.keyboard.press(letter);
      await page.keyboard.up("Control");
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    print: async () => Buffer.from(await page.pdf({ format: "A4", preferCSSPageSize: true })),
    close: () => browser.close(),
  };
}
