import { type KeyboardEvent, type MouseEvent, type ReactNode, useState } from "react";
import { Panel } from "#ui/panel.tsx";

interface TappableProps {
  className: string;
  title: string;
  explanation: ReactNode;
  children?: ReactNode;
}

/** Words in running text that open a panel beside themselves. */
export function Tappable({ className, title, explanation, children }: TappableProps): ReactNode {
  const [anchor, setAnchor] = useState<Element>();

  function open(event: MouseEvent | KeyboardEvent): void {
    if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    setAnchor(event.currentTarget);
  }

  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a button cannot wrap across lines, and parts from its punctuation */}
      <span className={className} role="button" tabIndex={0} aria-haspopup="dialog" onClick={open} onKeyDown={open}>
        {children}
      </span>
      {anchor && (
        <Panel title={title} anchor={anchor} onClose={() => setAnchor(undefined)}>
          {explanation}
        </Panel>
      )}
    </>
  );
}
