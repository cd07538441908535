import { OPEN_FIELD } from "#site/inbox.ts";
import "#ui/styles/index.css";
import { type ReactNode, startTransition, useEffect } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { address, gameRefOf } from "#core/model/addresses.ts";
import { preferredLanguage } from "#core/model/language.ts";
import { extendedGames } from "#platform/extended-games.ts";
import { loadPack } from "#platform/packs.ts";
import { lastGame, lastLanguage } from "#platform/settings.ts";
import { boot } from "#platform/site.ts";
import { storedValues } from "#platform/stored-values.ts";
import { FirstFrame } from "#ui/first-frame.tsx";
import { App } from "./app.tsx";
import { ignoreDoubleTaps } from "./double-taps.ts";
import { FEATURES } from "./features.ts";
import { preloadAddress } from "./routes.tsx";

/** The site's root reopens the last game, if it is still there. A file that the system gives the app leads to the library. */
async function resumedPath(): Promise<string> {
  const language = lastLanguage.get() ?? preferredLanguage(navigator.languages);
  if (new URLSearchParams(location.search).has(OPEN_FIELD)) return address(language, "library");
  const key = lastGame.get();
  const pack = key && (await loadPack(gameRefOf(key), language).catch(() => undefined));
  return key && pack ? address(language, key) : address(language);
}

/** Puts the address in its one form, whatever the host let through, and returns it less the base path. */
async function settleAddress(): Promise<string> {
  const { base } = boot();
  const asked = `/${location.pathname.slice(base.length)}`.replace(/index\.html$/, "").replace(/\/?$/, "/");
  const path = asked === "/" ? await resumedPath() : asked;
  const settled = base + path.slice(1);
  if (settled !== location.pathname) history.replaceState(history.state, "", settled + location.search + location.hash);
  return path;
}

function Root({ lean = false }: { lean?: boolean }): ReactNode {
  useEffect(() => {
    for (const feature of FEATURES) if (feature.start) setTimeout(feature.start);
    // Timers fire in order, so the app says that it runs only once its features have started.
    setTimeout(() => document.documentElement.setAttribute("data-app", "running"));
  }, []);
  return (
    <BrowserRouter basename={boot().base}>
      <FirstFrame lean={lean}>
        <App />
      </FirstFrame>
    </BrowserRouter>
  );
}

async function start(): Promise<void> {
  ignoreDoubleTaps(window);
  const path = await settleAddress();
  await preloadAddress(path);
  const container = document.getElementById("root") as HTMLElement;
  // A query or fragment changes what is shown, and no page was prerendered with one. Nor with a player's own data.
  if (
    path === boot().prerendered &&
    !location.search &&
    !location.hash &&
    !storedValues.get()?.some(({ game }) => game === path.split("/")[2]) &&
    !extendedGames.get().includes(path.split("/")[2] ?? "")
  ) {
    // As a transition, hydration works in slices, so the prerendered page responds to the player meanwhile.
    startTransition(() => void hydrateRoot(container, <Root />));
  } else {
    for (const stale of document.head.querySelectorAll("title, meta[name=description]")) stale.remove();
    // A fragment may point anywhere, so its page is drawn whole.
    createRoot(container).render(<Root lean={!location.hash} />);
  }
}

start();
