// Every file that reaches the app, by whatever way, is opened here. It waits in memory while its kind's page loads.

import { useEffect, useEffectEvent } from "react";
import { useNavigate } from "react-router";
import { address } from "#core/model/addresses.ts";
import { type FileKind, kindOfFile } from "#core/records/file-kind.ts";
import { useLanguage } from "#i18n/use-translation.ts";
import { createStore } from "#platform/store.ts";
import { useStore } from "./use-store.ts";

/** Below the language: the page that calls `useIncomingFiles` for each kind. */
const PAGES: Record<FileKind, string> = {
  game: "library/?receive",
  backup: "backup/",
  event: "notes/events/",
  document: "library/",
};

const incoming = createStore<{ kind: FileKind; files: File[] } | undefined>(undefined);

/**
 * Gives a function that leads files to the page for their kind, and resolves to true. A page names the kinds that it
 * reads itself as `except`, and gets false for such files.
 */
export function useOpenFiles(options?: { replace: boolean }): (files: File[], except?: FileKind[]) => Promise<boolean> {
  const navigate = useNavigate();
  const language = useLanguage();
  return async (files, except) => {
    // Only photos of pages come several at a time, and the importer says so of anything else.
    const kind = files.length === 1 ? await kindOfFile(files[0] as File) : "document";
    if (except?.includes(kind)) return false;
    incoming.set({ kind, files });
    navigate(address(language) + PAGES[kind], options);
    return true;
  };
}

/** Takes the files that were opened for this page, once. */
export function useIncomingFiles(kind: FileKind, onFiles: (files: [File, ...File[]]) => void): void {
  const waiting = useStore(incoming);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    if (waiting?.kind !== kind || incoming.get() !== waiting) return;
    incoming.set(undefined);
    take(waiting.files as [File, ...File[]]);
  }, [waiting, kind]);
}
