/** What acts once on a tap. The link is the language switch, which stays under the finger and would switch back. */
const CONTROLS = "button, [role=button], summary, [type=checkbox], label:has([type=checkbox]), a[hreflang]";
/** Marks the controls that are meant to be tapped quickly, such as a counter's, or an element around them. */
const REPEATING = "[data-repeats]";

/** A finger that comes down again this soon and this near, in pixels, makes a double tap. */
const DOUBLE_TAP = { withinMs: 350, distance: 32 };

/**
 * Drops the second half of a double tap or click on a control. It would save twice, undo a toggle, or hit whatever the
 * first half put under the finger: the next row's Remove, or a confirmation's Delete.
 */
export function ignoreDoubleTaps(page: Pick<Window, "addEventListener">): void {
  let first: MouseEvent | undefined;
  let isSecondTouch = false;

  // The browser counts a mouse's clicks in `detail`, but Safari does not count taps.
  function noteTouch({ pointerType, timeStamp, clientX, clientY }: PointerEvent): void {
    isSecondTouch =
      first !== undefined &&
      pointerType !== "mouse" &&
      timeStamp - first.timeStamp < DOUBLE_TAP.withinMs &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP.distance;
  }

  function filter(event: MouseEvent): void {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    if (first && (isSecondTouch || event.detail > 1)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      const control = (event.target as Element).closest(CONTROLS);
      first = control && !control.closest(REPEATING) ? event : undefined;
    }
  }

  page.addEventListener("pointerdown", noteTouch, { capture: true });
  // The press alone would take the focus from a field that the first tap opened.
  page.addEventListener("mousedown", filter, { capture: true });
  page.addEventListener("click", filter, { capture: true });
}
