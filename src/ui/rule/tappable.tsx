import { type KeyboardEvent, type MouseEvent, type ReactNode, useState } from "react";
import { Panel } from "#ui/panel.tsx";

export interface OpenedPanel {
  anchor: Element;
  onClose(): void;
}

interface OpenerProps {
  className: string;
  panel(opened: OpenedPanel): ReactNode;
  children?: ReactNode;
}

/** Words in running text that open a panel beside themselves. Any `data-` attributes go on the control. */
export function Opener({ panel, ...control }: OpenerProps): ReactNode {
  const [anchor, setAnchor] = useState<Element>();

  function open(event: MouseEvent | KeyboardEvent): void {
    if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    setAnchor(event.currentTarget);
  }

  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a button cannot wrap across lines, and parts from its punctuation */}
      <span {...control} role="button" tabIndex={0} aria-haspopup="dialog" onClick={open} onKeyDown={open} />
      {anchor && panel({ anchor, onClose: () => setAnchor(undefined) })}
    </>
  );
}

interface TappableProps extends Omit<OpenerProps, "panel"> {
  title: string;
  explanation: ReactNode;
}

/** An `Opener` whose panel only explains. */
export function Tappable({ title, explanation, ...control }: TappableProps): ReactNode {
  return (
    <Opener
      {...control}
      panel={(opened) => (
        <Panel title={title} {...opened}>
          {explanation}
        </Panel>
      )}
    />
  );
}
