import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PACKAGE_ROOT } from "#cli/paths.ts";
import { expect, test } from "#tests/e2e/support/fixtures.ts";
import { svg } from "#tests/fixtures/pictures.ts";

async function announcedUrl(server) {
  for await (const line of createInterface(server.stdout)) if (line.includes("http")) return line.match(/http\S+/)[0];
}

test("the development server follows edits to the content, and shows their problems", async ({ page }, testInfo) => {
  const game = join(PACKAGE_ROOT, ".cache", `dev-${testInfo.workerIndex}`, "brody");
  mkdirSync(join(game, "pl"), { recursive: true });
  writeFileSync(join(game, "game.yaml"), "format: 1\ntitle: Brody\ndocument: { title: Zasady }\n");
  mkdirSync(join(game, "pictures"), { recursive: true });
  writeFileSync(join(game, "pictures", "brod.svg"), svg('<rect width="9" height="9"/>'));
  const writeRule = (text) => writeFileSync(join(game, "pl", "brod.md"), `---\ntitle: Bród\n---\n\n${text}\n`);
  writeRule("Kosztuje 2 cale.");

  const server = spawn(process.execPath, ["--import", "tsx", "scripts/dev/main.ts", "--content", game], {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined },
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    await page.goto(`${await announcedUrl(server)}pl/brody/brod/`);
    await expect(page.locator("main")).toContainText("Kosztuje 2 cale.", { timeout: 60_000 });
    writeRule("Jak [most](mots.md).");
    await expect(page.getByText(/brod\.md:5/).first()).toBeVisible();
    writeRule("Kosztuje 3 cale.\n\n![Bród](../pictures/brod.svg)");
    await expect(page.locator("main")).toContainText("Kosztuje 3 cale.");
    await expect(page.locator("main figure img")).toHaveJSProperty("naturalWidth", 320);
  } finally {
    server.kill();
  }
});
