import type { Language } from "#core/model/language.ts";
import { BOOT_ELEMENT_ID, type Boot } from "#site/boot.ts";
import { lastResortHtml } from "#site/last-resort.ts";
import type { RenderedPage } from "#site/prerender.ts";
import type { PageAssets } from "./app-bundle.ts";
import { integrityOf } from "./files.ts";
import { appearanceScript, scriptSafeJson } from "./head-scripts.ts";
import { LAST_RESORT_ID, recoveryScript } from "./recovery-script.ts";

export const PAPER = { light: "#f8f3e9", dark: "#171512" };

interface PageOptions {
  boot: Boot;
  language: Language;
  assets: PageAssets;
  /** Left out for the shell. */
  page?: RenderedPage;
  /** The file that the app will ask for first. */
  data?: string;
  /** The development server serves the entry as a module, and injects scripts and styles that the policy would stop. */
  development?: boolean;
}

/** In a tag and not a header, so that it holds on any static host. */
function policyTag(inlineScript: string): string {
  const directives = [
    "default-src 'none'",
    `script-src 'self' '${integrityOf(inlineScript)}'`,
    ...["style", "font", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
    // An imported game's pictures come from the device, and a drawing may hold a bitmap.
    "img-src 'self' blob: data:",
    "base-uri 'none'",
    "form-action 'self'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}">`;
}

export function pageHtml({ boot, language, assets, page, data, development }: PageOptions): string {
  const { base } = boot;
  const inlineScript = appearanceScript(base) + recoveryScript(boot);
  // A prerendered page is readable without the script, and the shell has nothing to show before it.
  const loading = `${development ? 'type="module"' : "defer"} ${page ? 'fetchpriority="low"' : 'blocking="render"'}`;
  const body = page?.body ?? `<main id="${LAST_RESORT_ID}" class="page last-resort" hidden>${lastResortHtml()}</main>`;
  return [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8">`,
    development ? "" : policyTag(inlineScript),
    `<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">`,
    page?.head ?? "<title>Rozjemca</title>",
    ...Object.entries(PAPER).map(
      ([scheme, colour]) => `<meta name="theme-color" media="(prefers-color-scheme: ${scheme})" content="${colour}">`,
    ),
    `<script ${loading} src="${base}${assets.script}"></script>`,
    `<script>${inlineScript}</script>`,
    ...assets.styles.map((file) => `<link rel="stylesheet" href="${base}${file}">`),
    ...assets.fonts.map((file) => `<link rel="preload" as="font" type="font/woff2" crossorigin href="${base}${file}">`),
    data ? `<link rel="preload" as="fetch" fetchpriority="low" crossorigin href="${base}${data}">` : "",
    `<link rel="manifest" href="${base}manifest.webmanifest">`,
    // Chromium loads this again whenever the address changes, and an SVG would cost it a whole document each time.
    `<link rel="icon" type="image/png" href="${base}icons/icon-32.png">`,
    `<link rel="apple-touch-icon" href="${base}icons/apple-touch-icon.png">`,
    `<script type="application/json" id="${BOOT_ELEMENT_ID}">${scriptSafeJson(boot)}</script>`,
    `</head><body><div id="root">${body}</div></body></html>`,
  ].join("");
}
