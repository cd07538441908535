import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { NOTICES_FILE } from "#site/precache.ts";

const PACKAGE_FOLDER = /^\0?(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/**
 * Writes the licences of the packages that end up in a bundle. Workers are bundled apart, so they take `collect`.
 * `alsoUsed` names the folders of packages whose data, and not code, is passed on, and `more` holds further notices.
 */
export function thirdPartyNotices(alsoUsed: string[] = [], more: string[] = []): { collect: Plugin; emit: Plugin } {
  const folders = new Set(alsoUsed);
  const collect = (bundle: Rolldown.OutputBundle): void => {
    const ids = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    for (const folder of ids.map((id) => PACKAGE_FOLDER.exec(id)?.[1])) if (folder) folders.add(folder);
  };
  return {
    collect: { name: "collect-packages", generateBundle: (_options, bundle) => collect(bundle) },
    emit: {
      name: "third-party-notices",
      generateBundle(_options, bundle): void {
        collect(bundle);
        const notices = new Set([...folders].map(noticeOf).sort());
        const source = ["Rozjemca includes the following works of others.", ...notices, ...more].join(
          `\n\n${"=".repeat(72)}\n\n`,
        );
        this.emitFile({ type: "asset", fileName: NOTICES_FILE, source: `${source}\n` });
      },
    },
  };
}
