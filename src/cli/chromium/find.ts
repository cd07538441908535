import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import which from "which";

const SETTINGS = ["ROZJEMCA_CHROMIUM", "CHROME_PATH"];
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"];

/** Where installers put browsers that they leave off the PATH. */
function usualPlaces(): string[] {
  return [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    join(process.env.PROGRAMFILES ?? "", "Google", "Chrome", "Application", "chrome.exe"),
    join(process.env["PROGRAMFILES(X86)"] ?? "", "Microsoft", "Edge", "Application", "msedge.exe"),
    chromium.executablePath(),
  ];
}

/** The user's setting wins; after it, `preferred` commands are tried before the usual ones. */
export function findChromium(preferred: string[] = []): string | undefined {
  const setting = SETTINGS.find((name) => process.env[name]);
  if (setting) {
    const found = which.sync(process.env[setting] as string, { nothrow: true });
    if (!found) throw new Error(`${setting} names ${process.env[setting]}, which is not a program.`);
    return found;
  }
  const onPath = [...preferred, ...COMMANDS].map((command) => which.sync(command, { nothrow: true }));
  return onPath.find(Boolean) ?? usualPlaces().find(existsSync);
}

/** What to pass to Playwright's `launch`. */
export function launchOptions(preferred: string[] = []): { executablePath: string } {
  const executablePath = findChromium(preferred);
  if (executablePath) return { executablePath };
  throw new Error("no Chromium was found. Install Chromium, Chrome or Edge, or set ROZJEMCA_CHROMIUM to its path.");
}
