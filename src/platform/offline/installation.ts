import { createStore } from "#platform/store.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** It holds a prompt while the browser offers to install the app, which Safari never does. */
export const installation = createStore<InstallPrompt | "installed" | undefined>(undefined);

function noteInstalled(): void {
  installation.set("installed");
  // Browsers grant this to an installed app without asking the player.
  navigator.storage?.persist?.();
}

export function watchInstallability(): void {
  // An iPhone's Home Screen app calls itself fullscreen. So does a desktop window after F11, but that has a mouse.
  const asApp = "(display-mode: standalone), (display-mode: fullscreen) and (pointer: coarse)";
  if (matchMedia(asApp).matches) noteInstalled();
  addEventListener("appinstalled", noteInstalled);
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own bar would be a pop-up on arrival.
    event.preventDefault();
    installation.set(event as InstallPrompt);
  });
}

/** A prompt works once; the browser sends another if the player declines. */
export async function promptToInstall(prompt: InstallPrompt): Promise<void> {
  installation.set(undefined);
  await prompt.prompt();
}
