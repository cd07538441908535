import { OPEN_FIELD, SHARE_TARGET } from "#site/inbox.ts";
import { PAPER } from "./html.ts";

/** The endings of the files that the app opens, by media type. What a file is, it tells by content. */
const OPENED_FILES = {
  "text/plain": [".txt"],
  "application/json": [".json"],
  "application/zip": [".zip"],
  "application/pdf": [".pdf"],
  "text/markdown": [".md"],
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document": [".docx"],
};

/** Messengers pass files on without a type. Photos of pages are shared too, but the app is no viewer to open one with. */
const SHARED_FILES = [...Object.entries(OPENED_FILES).flat(2), "application/octet-stream", "image/jpeg", "image/png"];

export function webManifest(base: string): string {
  return JSON.stringify({
    // Two sites on one origin must install as two apps.
    id: base,
    name: "Rozjemca",
    short_name: "Rozjemca",
    start_url: base,
    scope: base,
    display: "standalone",
    background_color: PAPER.light,
    theme_color: PAPER.light,
    file_handlers: [{ action: `${base}?${OPEN_FIELD}`, accept: OPENED_FILES }],
    share_target: {
      action: base + SHARE_TARGET.action,
      method: "POST",
      enctype: "multipart/form-data",
      params: { files: [{ name: SHARE_TARGET.field, accept: SHARED_FILES }] },
    },
    icons: [
      { src: "icons/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icons/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icons/icon-maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  });
}
