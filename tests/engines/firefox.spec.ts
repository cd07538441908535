import { writeFile } from "node:fs/promises";
import { readPdf, squeezed } from "#tests/e2e/support/pdf.ts";
import { BUNDLED_SITE } from "#tests/e2e/support/sites.ts";
import { expect, test } from "./support/fixtures.ts";

/** Firefox stops a service worker after a minute without an event. */
const SLOW_DOWNLOAD_MS = 75_000;
/** Each file must still come within its own time limit. */
const SLOW_FILE_MS = 8000;

test("a sheet of four pages prints as previewed, with nothing cut off", async ({ host, player, driver }) => {
  host.deploy(BUNDLED_SITE);
  await player.open("pl/meg/print/");
  await player.expectInPage(() => document.querySelector("[data-pages]")?.dataset.pages).toBe("4");
  const previewed = await driver.evaluate(() =>
    // biome-ignore lint/performance/useDomNodeTextContent: only the rendered text keeps the cells of a table apart
    [...document.querySelectorAll(".sheet-paper")].map((paper) => paper.innerText.match(/\p{L}{4,}/gu)),
  );
  const pdf = await driver.print();
  await writeFile(test.info().outputPath("sheet.pdf"), pdf);
  const pages = await readPdf(pdf);
  expect(pages.map(({ size }) => size)).toEqual(Array(4).fill([210, 297]));
  pages.forEach(({ text, clipped }, place) => {
    expect(clipped).toEqual([]);
    expect(previewed[place].filter((word) => !text.includes(squeezed(word)))).toEqual([]);
  });
});

test("a first download of over a minute goes on to its end", async ({ host, player, driver }) => {
  let slowUntil = 0;
  host.deploy(BUNDLED_SITE);
  host.delay((url) => {
    if (url === "/sw.js") slowUntil ||= Date.now() + SLOW_DOWNLOAD_MS;
    return url !== "/sw.js" && Date.now() < slowUntil ? SLOW_FILE_MS : 0;
  });
  await player.open("pl/");
  // A failure is retried after a while, so it must end the wait.
  await player.expectInPage(() => document.documentElement.dataset.offline).toMatch(/ready|failed/);
  expect(await driver.evaluate(() => document.documentElement.dataset.offline)).toBe("ready");
  expect(Date.now()).toBeGreaterThan(slowUntil);
});
