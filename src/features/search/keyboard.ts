export const FIELD_ID = "search-field";

export function focusField(): void {
  const field = document.getElementById(FIELD_ID) as HTMLInputElement | null;
  field?.focus();
  field?.select();
}

/** Arrows walk from the field through the results, and typing on a result goes on in the field. */
function walk(event: KeyboardEvent, field: HTMLElement): void {
  if (event.target === field && !event.key.startsWith("Arrow")) return;
  const stops = [field, ...document.querySelectorAll<HTMLElement>("[data-query] a")];
  const place = stops.indexOf(event.target as HTMLElement);
  if (place < 0 || stops.length === 1) return;
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    stops[place + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  } else if (/^(\S|Backspace|Escape)$/.test(event.key)) {
    field.focus();
  }
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const field = document.getElementById(FIELD_ID);
    const target = event.target as Element;
    if (!field || event.isComposing || event.defaultPrevented || target.closest("dialog")) return;
    const withControl = event.ctrlKey || event.metaKey;
    const isTyping = target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
    if (withControl ? event.key === "k" : event.key === "/" && !isTyping) {
      event.preventDefault();
      focusField();
    } else if (!withControl && !event.altKey) {
      walk(event, field);
    }
  });
}
