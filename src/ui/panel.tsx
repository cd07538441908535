import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "./icon.tsx";

interface PanelProps {
  title: ReactNode;
  onClose(): void;
  /** On a wide screen the panel opens beside this element; without one, in the middle. */
  anchor?: Element;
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
export function Panel({ title, onClose, anchor, className = "", children }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (element && anchor) placeBeside(element, anchor);
    return () => element?.close();
  }, [anchor]);

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      className={`panel ${anchor ? "panel-anchored" : ""} ${className}`}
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
