import { storageName } from "./boot.ts";

export const WORKER_FILE = "sw.js";
export const NOTICES_FILE = "third-party-notices.txt";

/** In the order in which they are stored. The rules are readable offline without the importer. */
export const TIERS = ["rules", "importer"] as const;
export type Tier = (typeof TIERS)[number];

/** The games' folders, which a player's documents are joined to. They are stored with the importer. */
export const SOURCE_FOLDER = "sources/";

/** The files of OCR are in no tier. Each is stored when it is first used, so they cost other players nothing. */
export const OCR_FOLDER = "ocr/";
/** The same goes for the character maps that some PDFs with East Asian fonts need. */
export const CMAP_FOLDER = "cmaps/";

export interface PrecacheFile {
  /** From the site's root. */
  url: string;
  integrity: string;
  bytes: number;
}

/** What the site build tells the service worker. */
export interface Precache extends Record<Tier, PrecacheFile[]> {
  version: string;
  /** The files without which the shell cannot even say that something is missing. */
  startup: string[];
  onFirstUse: PrecacheFile[];
}

export interface TierReport {
  files: number;
  stored: number;
  storedBytes: number;
}

export type DownloadFault = "download" | "full";

/** A worker's answer to any request: what the cache holds of its version at that moment. */
export interface CacheReport extends Record<Tier, TierReport> {
  version: string;
  /** Why the request could not be met. */
  fault?: DownloadFault;
}

/**
 * What a page asks of a service worker. A tier's name stores that tier's missing files, "report" only asks what is
 * stored, "verify" deletes damaged files, "sweep" deletes other versions' files, and "take-over" activates the worker.
 * A page repeats a request until it is answered, so doing one twice must be harmless.
 * Pages and workers of different versions meet, so these words and a report's fields must never change.
 */
export type WorkerRequest = Tier | "report" | "verify" | "sweep" | "take-over";

/** What a service worker broadcasts to all of its site's tabs and workers. These words must never change either. */
export type WorkerBroadcast = "file-missing" | "no-room" | "taking-over";

export function isComplete({ files, stored }: TierReport): boolean {
  return stored === files;
}

export function broadcastChannelName(base: string): string {
  return storageName(base, "worker");
}

/** Each tab holds the lock of the version that it runs, which keeps that version's files in the cache. */
export function versionLockName(base: string, version: string): string {
  return storageName(base, `version:${version}`);
}
