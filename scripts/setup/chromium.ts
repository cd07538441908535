import { spawnSync } from "node:child_process";
import { findChromium } from "#cli/chromium/find.ts";

const DOWNLOAD_LIMIT_MS = 300_000;

function run(command: string, timeout?: number): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, { shell: true, stdio: "inherit", env, timeout }).status === 0;
}

function install(): void {
  console.error("No Chromium was found, so Playwright's is being downloaded…");
  if (run("npx playwright install --no-shell chromium", DOWNLOAD_LIMIT_MS) || process.getuid?.() !== 0) return;
  console.error("The download failed, so Debian's Chromium is being installed…");
  run("apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell");
}

if (!findChromium()) install();
const found = findChromium();
console.error(
  found ? `Browser: ${found}` : "No Chromium could be installed. Install one, or set ROZJEMCA_CHROMIUM to its path.",
);
process.exitCode = found ? 0 : 1;
