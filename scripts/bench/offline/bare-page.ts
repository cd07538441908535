import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { PACKAGE_ROOT } from "#cli/paths.ts";

const PAGE = `
import i18next from "i18next";
import { createElement, useEffect } from "react";
import { createRoot } from "react-dom/client";
import { initReactI18next, useTranslation } from "react-i18next";
import { BrowserRouter, useRoutes } from "react-router";

function Heading() {
  useEffect(() => void (document.documentElement.dataset.app = "running"), []);
  return createElement("h1", null, useTranslation().t("title"));
}
const Pages = () => useRoutes([{ path: "*", element: createElement(Heading) }]);
await i18next.use(initReactI18next).init({ lng: "pl", resources: { pl: { translation: { title: "Zasada" } } } });
createRoot(document.getElementById("root")).render(createElement(BrowserRouter, null, createElement(Pages)));
navigator.serviceWorker.register("/sw.js");
navigator.serviceWorker.ready.then(() => (document.documentElement.dataset.offline = "ready"));
`;

const WORKER = `
oninstall = (event) => event.waitUntil(caches.open("bare").then((cache) => cache.addAll(["/", "/page.js"])));
onfetch = (event) => event.respondWith(caches.match(event.request));
`;

/** The least that an offline page on the same libraries can be: one heading, and a worker of two lines. */
export async function buildBarePage(out: string): Promise<void> {
  const id = join(PACKAGE_ROOT, "bare-page.js");
  await mkdir(out);
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [
      {
        name: "bare-page",
        resolveId: (asked) => (asked === id ? id : null),
        load: (asked) => (asked === id ? PAGE : null),
      },
    ],
    build: { outDir: out, rolldownOptions: { input: id, output: { entryFileNames: "page.js" } } },
  });
  await writeFile(join(out, "sw.js"), WORKER);
  await writeFile(
    join(out, "index.html"),
    '<!doctype html><script type="module" src="/page.js"></script><div id="root"></div>',
  );
}
