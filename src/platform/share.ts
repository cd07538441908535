export type ShareOutcome = "shared" | "copied" | "unavailable";

/** Opens the device's share sheet where there is one, and otherwise copies the link. */
export async function shareLink(title: string, url: string): Promise<ShareOutcome> {
  try {
    if (navigator.share) {
      await navigator.share({ title, url });
      return "shared";
    }
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    return dismissed ? "shared" : "unavailable";
  }
}
