import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";

/** Files by their path from a site's root, with forward slashes. */
export type SiteFiles = Map<string, Buffer | string>;

export async function readTree(folder: string): Promise<SiteFiles> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const files: SiteFiles = new Map();
  for (const path of paths.sort()) files.set(relative(folder, path).replaceAll(sep, "/"), await readFile(path));
  return files;
}

export function hashOf(parts: Iterable<Buffer | string>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** The form in which Content-Security-Policy and `integrity` name a file. */
export function integrityOf(content: Buffer | string): string {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
