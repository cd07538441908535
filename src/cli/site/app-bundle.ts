import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { readPackage } from "#cli/package-json.ts";
import { APP_BUNDLE, PACKAGE_ROOT } from "#cli/paths.ts";
import type { CreatePrerenderer } from "#site/prerender.ts";
import { hashOf, readTree, type SiteFiles } from "./files.ts";

const VITE_MANIFEST = ".vite/manifest.json";
const STAMP = join(APP_BUNDLE, "sources.sha256");

interface Chunk {
  file: string;
  isEntry?: boolean;
}

/** What a page must name in its head. */
export interface PageAssets {
  script: string;
  styles: string[];
  fonts: string[];
}

export interface AppBundle {
  version: string;
  files: SiteFiles;
  assets: PageAssets;
  serviceWorker: string;
  createPrerenderer: CreatePrerenderer;
}

async function hashOfSources(): Promise<string> {
  // The command's own source is no part of the app, so an edit to it needs no new bundle.
  const inSrc = (await readdir(join(PACKAGE_ROOT, "src"), { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && entry.name !== "cli")
    .map(({ name }) => join("src", name));
  const trees = await Promise.all(
    [...inSrc, "public", "scripts/package"].map((folder) => readTree(join(PACKAGE_ROOT, folder))),
  );
  const settings = await Promise.all(
    ["vite.config.ts", "package-lock.json"].map((file) => readFile(join(PACKAGE_ROOT, file))),
  );
  return hashOf([...trees.flatMap((tree) => [...tree].flat()), ...settings]);
}

/** The installed package ships the bundle. A checkout builds it whenever its sources have changed. */
export async function ensureAppBundle(onProgress: (step: string) => void): Promise<void> {
  const isCheckout = existsSync(join(PACKAGE_ROOT, "vite.config.ts"));
  if (!isCheckout) return;
  const sources = await hashOfSources();
  if (existsSync(STAMP) && (await readFile(STAMP, "utf8")) === sources) return;
  onProgress("Bundling the app");
  // An interrupted bundle must not pass for the one before it.
  await rm(STAMP, { force: true });
  // Vite runs in a process of its own, which keeps the caller's NODE_ENV out of the bundle.
  await promisify(execFile)(process.execPath, [join("node_modules", "vite", "bin", "vite.js"), "build"], {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, NODE_ENV: "production" },
  });
  await writeFile(STAMP, sources);
}

function pageAssets(chunks: Chunk[], files: SiteFiles): PageAssets {
  return {
    script: chunks.find(({ isEntry }) => isEntry)?.file as string,
    styles: [...files.keys()].filter((file) => file.endsWith(".css")),
    fonts: [...files.keys()].filter((file) => file.endsWith(".woff2") && !file.includes("italic")),
  };
}

export async function loadAppBundle(onProgress: (step: string) => void): Promise<AppBundle> {
  await ensureAppBundle(onProgress);
  const files = await readTree(join(APP_BUNDLE, "client"));
  const chunks = Object.values<Chunk>(JSON.parse(String(files.get(VITE_MANIFEST))));
  files.delete(VITE_MANIFEST);
  const server = await import(/* @vite-ignore */ pathToFileURL(join(APP_BUNDLE, "server", "entry-server.js")).href);
  return {
    version: readPackage().version,
    files,
    assets: pageAssets(chunks, files),
    serviceWorker: await readFile(join(APP_BUNDLE, "service-worker", "sw.js"), "utf8"),
    createPrerenderer: server.createPrerenderer,
  };
}
