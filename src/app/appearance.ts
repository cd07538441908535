import { useEffect } from "react";
import { textSize, theme } from "#platform/settings.ts";

function applyAppearance(): void {
  Object.assign(document.documentElement.dataset, { theme: theme.get(), size: textSize.get() });
  // The browser's own bars follow the page, also when the theme is not the system's.
  const paper = getComputedStyle(document.body).backgroundColor;
  for (const tag of document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")) tag.content = paper;
}

export function useAppearance(): void {
  useEffect(() => {
    const systemScheme = matchMedia("(prefers-color-scheme: dark)");
    systemScheme.addEventListener("change", applyAppearance);
    const stops = [theme, textSize].map((setting) => setting.subscribe(applyAppearance));
    // The page's head has applied the settings already, and reading a style back would hold up the start.
    setTimeout(applyAppearance);
    return () => {
      systemScheme.removeEventListener("change", applyAppearance);
      for (const stop of stops) stop();
    };
  }, []);
}
