import { expect } from "@playwright/test";
import type { Driver } from "./driver.ts";
import type { Host } from "./host.ts";

/** Far longer than any step takes, since these tests share slow machines. */
const PATIENTLY = { timeout: 180_000, intervals: [100, 250, 500] };

/** What a player does and sees in either engine. Every step waits for its condition, and none for a time. */
export function playerAt(driver: Driver, host: Host) {
  /** Polls a function in the page. One that throws, as it does during a reload, is asked again. */
  const expectInPage = (script, argument?) =>
    expect.poll(() => driver.evaluate(script, argument).catch(String), PATIENTLY);

  const expectFlag = (name: string, value: string) =>
    expectInPage((flag) => document.documentElement.dataset[flag], name).toBe(value);

  /** Brings an element to the middle of the screen, where neither the header nor the bar covers it. */
  const reveal = (xpath: string) =>
    expectInPage((path) => {
      const element = document.evaluate(path, document).iterateNext();
      element?.scrollIntoView({ block: "center" });
      return element && !element.disabled ? "there" : `nothing at ${path}`;
    }, xpath).toBe("there");

  async function click(xpath: string) {
    await reveal(xpath);
    // React may replace the element between finding it and the click.
    await expect(() => driver.click(xpath)).toPass(PATIENTLY);
  }

  async function open(address: string) {
    await driver.goto(host.url + address);
    await expectFlag("app", "running");
  }

  return {
    open,
    reveal,
    expectInPage,
    expectFlag,
    /** One visit, long enough to store everything. */
    async install() {
      await open("pl/");
      await expectFlag("offline", "ready");
      await expectFlag("importer", "ready");
    },
    click,
    /** Taps the first button, link or label that shows exactly this text. */
    tap: (text: string) => click(`(//button | //a | //label)[descendant-or-self::*[normalize-space()="${text}"]]`),
    async type(xpath: string, text: string) {
      await reveal(xpath);
      await driver.type(xpath, text);
    },
    async pickFile(file: string) {
      const xpath = '//input[@type="file"]';
      await reveal(xpath);
      await driver.upload(xpath, file);
    },
    expectText: (text: string, selector = "main") =>
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
      expectInPage((within) => document.querySelector(within)?.innerText ?? "", selector).toContain(text),
  };
}
