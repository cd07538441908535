/** A ref for what takes the place of the control that had the focus. It also scrolls the element into sight. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus();
}
