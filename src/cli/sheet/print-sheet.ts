import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "#cli/chromium/find.ts";
import { compileGames } from "#cli/content/compile-content.ts";
import { findGames } from "#cli/content/read-game.ts";
import { withScratchFolder } from "#cli/scratch-folder.ts";
import { buildSite } from "#cli/site/build-site.ts";
import { serveSite } from "#cli/site/serve-site.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { address } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import { PUBLIC_URL_SETTING } from "#core/sheets/public-url.ts";

export interface SheetRequest {
  game: string;
  content: string;
  out: string;
  language: Language;
  sheet?: string;
  /** The published site's root. It is only drawn as a QR code, never visited. */
  url?: string;
}

const LAYOUT_TIMEOUT_MS = 120_000;

function unknown(kind: string, name: string, known: string[], otherwise: string): Error {
  return new Error(`there is no ${kind} ${quoted(name)}. ${knownNames(known).fixFor(name, otherwise)}`);
}

async function gameFolderOf({ content, game, sheet }: SheetRequest): Promise<string> {
  const folders = new Map((await findGames(content)).map((found) => [basename(resolve(found)), found]));
  const folder = folders.get(game);
  if (!folder) throw unknown("game", game, [...folders.keys()], `Give the name of a folder in ${content}.`);
  if (sheet === undefined) return folder;
  const [compiled] = await compileGames(folder);
  const ids = compiled?.languages[0]?.text.sheets.map(({ id }) => id) ?? [];
  // A sheet that did not compile is reported by the build, with its cause.
  if (!ids.includes(sheet) && compiled?.problems.length === 0) throw unknown("sheet", sheet, ids, "Leave out --sheet.");
  return folder;
}

async function printPage(
  pageUrl: string,
  publicUrl: string,
  launch: { executablePath: string },
): Promise<{ pdf: Buffer; pages: number }> {
  const browser = await chromium.launch(launch).catch((error: Error) => {
    throw new Error(
      `${launch.executablePath} did not start. Set ROZJEMCA_CHROMIUM to a working Chromium, Chrome or Edge.`,
      { cause: error },
    );
  });
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(`globalThis.${PUBLIC_URL_SETTING} = ${JSON.stringify(publicUrl)}`);
    await page.goto(pageUrl);
    const pages = await page.locator("[data-pages]").getAttribute("data-pages", { timeout: LAYOUT_TIMEOUT_MS });
    return { pdf: await page.pdf({ preferCSSPageSize: true, tagged: true }), pages: Number(pages) };
  } finally {
    await browser.close();
  }
}

/** Builds the one game's site, prints its sheet as a browser would, and returns the number of pages. */
export async function printSheet(request: SheetRequest, onProgress?: (step: string) => void): Promise<number> {
  const { game, sheet, language, out, url = "" } = request;
  if (!/\.pdf$/i.test(out) && existsSync(out))
    throw new Error(`${out} exists and is no PDF. Give --out a name that ends in .pdf.`);
  const content = await gameFolderOf(request);
  const launch = launchOptions();
  return withScratchFolder(tmpdir(), async (folder) => {
    await buildSite({ content, out: join(folder, "site"), onProgress });
    const site = await serveSite(join(folder, "site"));
    const path = address(language, game, "print", ...(sheet ? [sheet] : []));
    const { pdf, pages } = await printPage(new URL(path, site.url).href, url, launch).finally(site.stop);
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, pdf);
    return pages;
  });
}
