import { type PointerEvent, type ReactNode, type SyntheticEvent, useLayoutEffect, useRef, useState } from "react";
import { Link, type LinkProps } from "react-router";
import { Panel } from "#ui/panel.tsx";

/** A mouse that only crosses a link opens nothing, and one that leaves it has time to reach the preview. */
const REST_MS = 350;

interface PreviewedLinkProps extends LinkProps {
  heading: string;
  preview: ReactNode;
}

/**
 * A tap, the space bar and a resting mouse show where the link leads. A click and Enter follow it, and a long press or
 * a click with a key held is the browser's, as on any link.
 */
export function PreviewedLink({ heading, preview, ...props }: PreviewedLinkProps): ReactNode {
  const link = useRef<HTMLAnchorElement>(null);
  const [shown, setShown] = useState<"panel" | "hovering">();
  // Safari's click does not say what made it, so the press before it is asked.
  const tapped = useRef(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  // One panel does not open over another.
  const isInPanel = (): boolean => Boolean(link.current?.closest("dialog"));

  function close(): void {
    clearTimeout(timer.current);
    setShown(undefined);
  }

  function open(event: SyntheticEvent): void {
    if (isInPanel()) return;
    event.preventDefault();
    clearTimeout(timer.current);
    setShown("panel");
  }

  function hover({ type, pointerType, buttons }: PointerEvent): void {
    if (pointerType !== "mouse" || buttons || shown === "panel" || isInPanel()) return;
    clearTimeout(timer.current);
    timer.current = setTimeout(setShown, REST_MS, type === "pointermove" ? "hovering" : undefined);
  }

  useLayoutEffect(() => {
    if (shown !== "hovering") return;
    const dismiss = (): void => setShown((now) => (now === "panel" ? now : undefined));
    const listening = new AbortController();
    for (const type of ["keydown", "scroll"]) addEventListener(type, dismiss, { signal: listening.signal });
    return () => listening.abort();
  }, [shown]);

  return (
    // React counts the panel as a part of this span, so a mouse may move from the link onto it.
    <span className="reference" onPointerMove={hover} onPointerLeave={hover}>
      <Link
        {...props}
        ref={link}
        onPointerDown={({ pointerType }) => {
          tapped.current = pointerType !== "mouse";
        }}
        onClick={(event) => (tapped.current && event.detail > 0 ? open(event) : close())}
        onKeyDown={(event) => event.key === " " && open(event)}
      />
      {shown && (
        <Panel title={heading} anchor={link.current ?? undefined} hovering={shown === "hovering"} onClose={close}>
          {preview}
        </Panel>
      )}
    </span>
  );
}
