/** Brings a part of the page into view, and the keyboard and screen reader with it. */
export function showSection(section: HTMLElement | null): void {
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}
