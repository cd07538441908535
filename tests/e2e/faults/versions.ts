import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "#cli/paths.ts";
import { readTree } from "#cli/site/files.ts";
import { precacheOf } from "#cli/site/service-worker.ts";
import { buildTestSite } from "#tests/e2e/support/sites.ts";

const SPECS = {
  a: { base: "/", inches: 2 },
  b: { base: "/", inches: 3 },
  nestedA: { base: "/zasady/", inches: 2 },
};
export type Version = keyof typeof SPECS;

/** Playwright empties its output folder before each run. */
const RUN = join(PACKAGE_ROOT, "test-results", "fault-sites");

function content(inches: number) {
  const game = (id: string, title: string) => ({
    [`${id}/game.yaml`]: `format: 1\ntitle: ${title}\ndocument:\n  title: Errata\n`,
    [`${id}/pl/ruch.md`]: `---\ntitle: Ruch\nsections: ["1.1"]\n---\n\n${title} kosztują ${inches} cale.\n`,
  });
  // The more inches, the longer each step, so the same step lies at another height in each version.
  const steps = Array.from(
    { length: 30 },
    (_, step) => `Krok ${step}. ${"Oddział idzie dalej przez wodę. ".repeat(inches ** 2)}`,
  );
  const longRule = { "brody/pl/przeprawa.md": `---\ntitle: Przeprawa\n---\n\n${steps.join("\n\n")}\n` };
  return { ...game("brody", "Brody"), ...longRule, ...game("mosty", "Mosty") };
}

export async function listOf(site: string) {
  return JSON.parse(
    (await readFile(join(site, "sw.js"), "utf8")).split("\n", 1)[0].slice("const PRECACHE=".length, -1),
  );
}

/** Makes it another release of the app too: every script in assets/ gets a new name. */
async function renameChunks(site: string) {
  const built = await readTree(site);
  const list = await listOf(site);
  const renamed = (text: string) =>
    [...built.keys()]
      .filter((path) => /^assets\/.*\.js$/.test(path))
      .map((path) => path.slice("assets/".length))
      .reduce((result, name) => result.replaceAll(name, name.replace(/\.js$/, "-b.js")), text);
  const files = new Map(
    [...built].map(([path, data]) => [
      renamed(path),
      /^assets\/.*\.js$|\.html$/.test(path) ? renamed(String(data)) : data,
    ]),
  );
  const stored = [...list.rules, ...list.importer, ...list.onFirstUse].map(({ url }) => [
    renamed(url),
    files.get(renamed(url)),
  ]);
  const precache = precacheOf(list.startup.map(renamed), new Map(stored), list.version);
  files.set("sw.js", String(built.get("sw.js")).replace(/.*/, `const PRECACHE=${JSON.stringify(precache)};`));
  await rm(join(site, "assets"), { recursive: true });
  await mkdir(join(site, "assets"));
  for (const [path, data] of files) await writeFile(join(site, path), data);
}

/** The folder of a small production site, built once for the whole run. */
export async function siteOf(version: Version) {
  const site = join(RUN, version);
  if (existsSync(site)) return site;
  const { base, inches } = SPECS[version];
  const built = await buildTestSite(join(RUN, `${version}-${process.pid}`), content(inches), base);
  if (version === "b") await renameChunks(built);
  // Another worker may have been quicker.
  await rename(built, site).catch(() => undefined);
  return site;
}
