import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "#cli/chromium/find.ts";
import { readTree } from "#cli/site/files.ts";
import { serveSite } from "#cli/site/serve-site.ts";
import { LANGUAGES, type Language } from "#core/model/language.ts";
import { type Catalog, type CatalogEntry, type Pack, packFile } from "#core/model/pack.ts";
import { allBlocks, diagramsOf, inlineNodes } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";

export interface PageLoad {
  /** Gzip kilobytes. */
  javascript: number;
  everything: number;
}

async function catalogOf(site: string): Promise<Catalog> {
  const json = [...(await readTree(join(site, "packs")))].find(([name]) => name.startsWith("catalog."))?.[1];
  return JSON.parse(String(json));
}

function packOf(site: string, game: CatalogEntry, language: Language): Pack {
  return JSON.parse(readFileSync(join(site, packFile(game.id, language, game.hash)), "utf8"));
}

/** A rule that is much work to draw: in the game with the most rules, one that shows a diff. */
export async function heavyRuleAddress(site: string): Promise<string> {
  const [game] = (await catalogOf(site)).pl.toSorted((first, second) => second.ruleCount - first.ruleCount);
  if (!game) throw new Error("The site has no games.");
  const { rules } = packOf(site, game, "pl");
  return `pl/${game.id}/${(rules.find((rule) => rule.changes?.some(({ figure }) => figure)) ?? rules[0])?.id}/`;
}

/** The kinds of things on a rule's page. Any of them might bring a lazy chunk without a tap. */
function kindsOn(rule: Rule, pack: Pack): string[] {
  const nodes = [...allBlocks(rule.body), ...inlineNodes(rule.body)];
  const others = {
    ...rule,
    diagram: diagramsOf(rule.body).length > 0,
    tool: pack.tools.some(({ rules }) => rules.includes(rule.id)),
    sharedConflict: pack.conflicts.some(({ rules }) => rules.includes(rule.id)),
  };
  return [
    ...nodes.map((node) => (node.type === "notice" ? `${node.kind} notice` : node.type)),
    ...Object.entries(others).flatMap(([name, value]) => (value ? name : [])),
  ];
}

/** In each language, a few rule pages that between them show every kind of thing that the site's rules hold. */
export async function variedRuleAddresses(site: string): Promise<string[]> {
  const catalog = await catalogOf(site);
  return LANGUAGES.flatMap((language) => {
    let pages = catalog[language].flatMap((game) => {
      const pack = packOf(site, game, language);
      return pack.rules.map((rule) => ({
        address: `${language}/${game.id}/${rule.id}/`,
        unseen: [...new Set(kindsOn(rule, pack))],
      }));
    });
    const chosen: string[] = [];
    while (pages.length > 0) {
      const richest = pages.reduce((best, page) => (page.unseen.length > best.unseen.length ? page : best));
      chosen.push(richest.address);
      pages = pages
        .map(({ address, unseen }) => ({ address, unseen: unseen.filter((kind) => !richest.unseen.includes(kind)) }))
        .filter(({ unseen }) => unseen.length > 0);
    }
    return chosen;
  });
}

/** What a first visit to the address fetches before any tap, apart from the service worker's own precaching. */
export async function measurePageLoad(folder: string, address: string): Promise<PageLoad> {
  const site = await serveSite(folder);
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
  const paths = new Set<string>();
  page.on("request", (request) => paths.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
  await page.goto(site.url + address, { waitUntil: "networkidle" });
  await page.waitForSelector("html[data-app=running]");
  // Work that waits for an idle moment counts too.
  await page.waitForTimeout(4000);
  await browser.close();
  await site.stop();
  const kilobytes = (files: string[]): number =>
    files.reduce((sum, path) => sum + gzipSync(readFileSync(join(folder, path))).length, 0) / 1000;
  return {
    javascript: kilobytes([...paths].filter((path) => path.endsWith(".js"))),
    everything: kilobytes([...paths]),
  };
}
