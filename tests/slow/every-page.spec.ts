import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "#tests/e2e/support/fixtures.ts";
import { BUNDLED_SITE } from "#tests/e2e/support/sites.ts";

test.use({ serviceWorkers: "block" });

test("every prerendered page is readable at 360 px, at the largest text too", async ({ page }) => {
  const addresses = readdirSync(BUNDLED_SITE, { recursive: true })
    .map((path) => String(path).replaceAll("\\", "/"))
    .filter((path) => path.endsWith("/index.html"));
  expect(addresses.length).toBeGreaterThan(500);
  expect(readdirSync(join(BUNDLED_SITE, "pl", "lee"))).toContain("strefa-kontroli");
  // Laying the pages out one after another in one document takes a fraction of the time of loading each.
  await page.route("**/*.js", (route) => route.abort());
  await page.goto("pl/");
  const faults = await page.evaluate(async (paths) => {
    const found = [];
    for (const path of paths) {
      const parsed = new DOMParser().parseFromString(await (await fetch(`/${path}`)).text(), "text/html");
      document.getElementById("root").replaceWith(parsed.getElementById("root"));
      if (!document.querySelector("main h1")?.textContent) found.push(`${path} has no heading`);
      for (const size of ["normal", "larger"]) {
        document.documentElement.dataset.size = size;
        if (document.documentElement.scrollWidth > innerWidth) found.push(`${path} is too wide at ${size}`);
      }
    }
    return found;
  }, addresses);
  expect(faults).toEqual([]);
});
