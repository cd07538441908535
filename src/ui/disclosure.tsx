import type { ReactNode } from "react";
import { printing } from "#platform/screen.ts";
import { Icon } from "./icon.tsx";
import { useStore } from "./use-store.ts";

interface DisclosureProps {
  /** With one, Back, a reload and a change of language find it open again. */
  id?: string;
  summary: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A row that unfolds. The browser does the folding, so it needs no script, and opens for a search in the page. */
export function Disclosure({ id, summary, className = "", children }: DisclosureProps): ReactNode {
  return (
    <details id={id} className={`disclosure ${className}`} open={useStore(printing)}>
      <summary className="row-link">
        <span>{summary}</span>
        <Icon name="down" />
      </summary>
      {children}
    </details>
  );
}
