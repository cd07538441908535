import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon, type IconName } from "./icon.tsx";

interface PanelProps {
  title: ReactNode;
  onClose(): void;
  /** On a wide screen the panel opens beside this element; without one, in the middle. */
  anchor?: Element;
  /** It shows while a mouse rests on its anchor, so it takes no focus and leaves the page usable. */
  hovering?: boolean;
  className?: string;
  children: ReactNode;
}

const MARGIN = 12;

function placeBeside(dialog: HTMLDialogElement, anchor: Element): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const fitsBelow = bottom + height + 2 * MARGIN < innerHeight;
  const x = Math.min(left - MARGIN, innerWidth - width - 2 * MARGIN);
  const y = fitsBelow ? bottom + MARGIN : top - height - MARGIN;
  dialog.style.setProperty("--x", `${Math.max(MARGIN, x)}px`);
  dialog.style.setProperty("--y", `${Math.max(MARGIN, y)}px`);
}

/** A modal dialog that is open while it is mounted: a sheet from the bottom on a phone. The page stays where it was. */
export function Panel({ title, onClose, anchor, hovering, className = "", children }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    if (hovering) element.open = true;
    else element.showModal();
    if (anchor) placeBeside(element, anchor);
    return () => element.close();
  }, [anchor, hovering]);

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      className={`panel ${anchor ? "panel-anchored" : ""} ${hovering ? "panel-hovering" : ""} ${className}`}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && !dialog.current.open && onClose()}
      onClick={(event) => {
        event.stopPropagation();
        if (event.target === dialog.current || (event.target as Element).closest("a:not([download])")) onClose();
      }}
    >
      <div className="panel-body">
        <div className="panel-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" className="icon-button" aria-label={t("close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>,
    // Inside the app's frame it inherits the game's accent, and no paragraph's styling.
    document.querySelector(".frame") ?? document.body,
  );
}

interface PanelButtonProps {
  icon: IconName;
  /** Names both the button and its panel. */
  title: string;
  className?: string;
  children: ReactNode;
}

/** An icon that opens a panel beside itself. */
export function PanelButton({ icon, title, className = "", children }: PanelButtonProps): ReactNode {
  const [anchor, setAnchor] = useState<Element>();
  return (
    <>
      <button
        type="button"
        className={`icon-button ${className}`}
        aria-haspopup="dialog"
        aria-label={title}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Icon name={icon} />
      </button>
      {anchor && (
        <Panel title={title} anchor={anchor} onClose={() => setAnchor(undefined)}>
          {children}
        </Panel>
      )}
    </>
  );
}
