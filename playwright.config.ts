import { defineConfig } from "@playwright/test";
import { launchOptions } from "#cli/chromium/find.ts";

// The full browser loads hidden pages of its own for every test, which costs about two seconds of CPU each time.
const browser = launchOptions(["chromium-headless-shell"]);

export default defineConfig({
  globalSetup: "./tests/e2e/support/global-setup.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 360, height: 740 },
    locale: "pl-PL",
    hasTouch: true,
    launchOptions: browser,
    // Without it, a control that never comes would hold a slow test for a quarter of an hour.
    actionTimeout: 120_000,
  },
  // `npm test` runs the first project, and `npm run test:slow` the others.
  projects: [
    { name: "chromium", testDir: "tests/e2e", grepInvert: /@slow/ },
    { name: "slow", testDir: "tests", testMatch: "{e2e,slow}/**/*.spec.ts", grep: /@slow|slow[\\/]/, timeout: 900_000 },
    { name: "firefox", testDir: "tests/engines", timeout: 480_000 },
    { name: "webkit", testDir: "tests/engines", testIgnore: "firefox.spec.ts", timeout: 480_000 },
  ],
});
