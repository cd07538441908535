import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { useNavigate } from "react-router";
import { boot } from "#platform/site.ts";

interface PlainLinksProps extends ComponentProps<"ol"> {
  as: "ol" | "ul";
  /** Told of every link that is opened, here or in another tab. */
  onOpen?(): void;
}

/**
 * A list whose items are plain anchors, followed by one listener. The router's `Link` is dear to render, and renders
 * again whenever the address changes.
 */
export function PlainLinks({ as: List, onOpen, ...props }: PlainLinksProps): ReactNode {
  const navigate = useNavigate();
  function open(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (link?.parentElement?.parentElement !== event.currentTarget) return;
    onOpen?.();
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const href = link.getAttribute("href") as string;
    navigate(href.slice(boot().base.length - 1), { replace: link.href === location.href });
  }
  return <List {...props} onClick={open} />;
}
