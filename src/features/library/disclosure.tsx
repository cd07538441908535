import type { ReactNode } from "react";
import { Icon } from "#ui/icon.tsx";

interface DisclosureProps {
  summary: string;
  className?: string;
  children: ReactNode;
}

export function Disclosure({ summary, className = "", children }: DisclosureProps): ReactNode {
  return (
    <details className={`library-disclosure ${className}`}>
      <summary className="row-link">
        <span>{summary}</span>
        <Icon name="down" />
      </summary>
      {children}
    </details>
  );
}
