import { expect, test } from "@playwright/test";
import { readTree } from "#cli/site/files.ts";
import { SMALL_SITE } from "./support/sites.ts";
import { tooNewInScript, tooNewInStyles } from "./support/too-new.ts";

/** What may stand in the built scripts although one of the oldest browsers lacks it: where, what and why. */
const ALLOWED_IN_SCRIPTS: [files: RegExp, apis: string[], reason: string][] = [
  [/^assets\//, ["navigator.share", "navigator.canShare", "navigator.wakeLock"], "We look for these first."],
  [/^assets\//, ["navigator.connection"], "React looks for it first."],
  [
    /^assets\/(?:backup|base64|content-hash)|^importer\//,
    ["Uint8Array.fromBase64", "Uint8Array.prototype.toBase64", "Uint8Array.prototype.toHex"],
    "@exodus/bytes and @noble/hashes look for these first, and pdf.js brings polyfills.",
  ],
  [
    /^importer\//,
    ["URL.canParse", "ArrayBuffer.prototype.detached", "String.prototype.isWellFormed"],
    "zod and the decoders of bytes and text look for these first.",
  ],
  [
    /^importer\/pdf/,
    [
      ...["AbortSignal.any", "ArrayBuffer.prototype.transfer", "ArrayBuffer.prototype.transferToFixedLength"],
      ...["JSON.isRawJSON", "JSON.rawJSON", "Math.sumPrecise", "Promise.try", "Promise.withResolvers"],
      ...["Map.prototype.getOrInsertComputed", "URL.parse", "resizable-buffers"],
    ],
    "The legacy build of pdf.js brings polyfills of these.",
  ],
  [
    /^importer\/pdf/,
    ["ImageDecoder", "ImageDecoder.isTypeSupported", "window.devicePixelRatio"],
    "pdf.js looks for these first.",
  ],
];

/** What may stand in the style sheet, with what becomes of a browser that lacks it. */
const ALLOWED_IN_STYLES: [features: RegExp, outcome: string][] = [
  [/\.-(webkit|moz)-/, "It restyles a control of one engine, and the others have rules of their own."],
  [/^at-rules\.page/, "The paper is chosen in the print dialog, as a sheet's page says."],
  [/^at-rules\.media\.scripting$/, "A sheet's plain text shows until its pages are laid out."],
  [/^properties\.(field-sizing|resize)$/, "A note's field keeps its height, and scrolls."],
  [/^properties\.(scrollbar-width|text-wrap)$/, "Scroll bars and line breaks are the browser's own."],
  [/^properties\.text-size-adjust$/, "The build adds the prefixed form, which phones know."],
];

const INLINE_SCRIPT = /(?<=<script>).*?(?=<\/script>)/s;

test("the built scripts of the page and of every worker need nothing that the oldest browsers lack", {
  tag: "@slow",
}, async () => {
  test.slow();
  const files = await readTree(SMALL_SITE);
  const scripts = [...files].filter(([path]) => /\.m?js$/.test(path));
  scripts.push(["shell.html", String(files.get("shell.html")).match(INLINE_SCRIPT)[0]]);
  expect(scripts.map(([path]) => path).join()).toMatch(/(?=.*assets\/)(?=.*importer\/)(?=.*sw\.js)/);
  const found = scripts.flatMap(([path, code]) =>
    tooNewInScript(String(code))
      .filter((api) => !ALLOWED_IN_SCRIPTS.some(([where, apis]) => where.test(path) && apis.includes(api)))
      .map((api) => `${path}: ${api}`),
  );
  expect(found).toEqual([]);
});

test("the built styles need nothing that the oldest browsers lack", async () => {
  const styles = [...(await readTree(SMALL_SITE))].filter(([path]) => path.endsWith(".css"));
  expect(styles).not.toEqual([]);
  const found = await tooNewInStyles(styles.map(([, code]) => code).join("\n"));
  expect(found.filter((feature) => !ALLOWED_IN_STYLES.some(([allowed]) => allowed.test(feature)))).toEqual([]);
});

test("the check of scripts reports what is too new, and passes what the oldest browsers have", () => {
  for (const [code, finding] of [
    ["fetch(a,{signal:AbortSignal.any([b,c])})", "AbortSignal.any"],
    ["URL.parse(a)", "URL.parse"],
    ["Object.groupBy(a,b)", "Object.groupBy"],
    ["a.isWellFormed()", "isWellFormed"],
    ["RegExp(`[a--b]`,`v`)", "v"],
    ["{using a=b()}", "Parsing error"],
  ]) {
    expect(tooNewInScript(code), code).toEqual([expect.stringContaining(finding)]);
  }
  expect(tooNewInScript("new OffscreenCanvas(1,1);new CSSStyleSheet;a.toSorted();/(?<=a)b/")).toEqual([]);
});

test("the check of styles reports what is too new, and passes what the oldest browsers have", async () => {
  for (const [code, finding] of [
    ["@starting-style{a{opacity:0}}", "starting-style"],
    ["a{anchor-name:--a}", "anchor-name"],
    ["a:popover-open{top:0}", "popover-open"],
    ["del{text-decoration:line-through red 2px}", "text-decoration"],
  ]) {
    expect(await tooNewInStyles(code), code).toEqual([expect.stringContaining(finding)]);
  }
  expect(await tooNewInStyles("a:has(b){height:100dvh;text-decoration-thickness:2px}")).toEqual([]);
});
