import { PAPER } from "./html.ts";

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
    icons: [
      { src: "icons/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icons/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icons/icon-maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  });
}
