import "photoswipe/style.css";
import "./picture-viewer.css";
import PhotoSwipe from "photoswipe";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "./icon.tsx";

interface PictureViewerProps {
  /** The picture in the page. The viewer shows a copy, so a drawing keeps the page's ink. */
  shown: Element;
  size: { width: number; height: number };
  caption?: string;
  onClose(): void;
}

/** How many times larger than the whole picture: after a double tap, at most, and with each press of a button. */
const ZOOM = { doubleTap: 2.5, most: 8, step: 1.6 };
const ZOOM_MS = 150;
/** PhotoSwipe never shows a picture above its own size, so it is told that every picture is at least this long. */
const LEAST_LENGTH = 8000;

function openViewer(stage: HTMLElement, { shown, size }: Pick<PictureViewerProps, "shown" | "size">): PhotoSwipe {
  const scale = Math.max(1, LEAST_LENGTH / Math.max(size.width, size.height));
  const viewer = new PhotoSwipe({
    appendToEl: stage,
    dataSource: [{ type: "copy", width: size.width * scale, height: size.height * scale }],
    getViewportSizeFn: () => ({ x: stage.clientWidth, y: stage.clientHeight }),
    padding: { top: 8, right: 8, bottom: 8, left: 8 },
    secondaryZoomLevel: ({ fit }) => fit * ZOOM.doubleTap,
    maxZoomLevel: ({ fit }) => fit * ZOOM.most,
    showHideAnimationType: "none",
    wheelToZoom: true,
    tapAction: false,
    // A hand that slips in a dispute must not close the picture.
    pinchToClose: false,
    closeOnVerticalDrag: false,
    // The dialog around it brings the buttons, Escape and the keeping of the focus.
    close: false,
    zoom: false,
    counter: false,
    arrowPrev: false,
    arrowNext: false,
    escKey: false,
    trapFocus: false,
    returnFocus: false,
  });
  viewer.addFilter("isContentZoomable", () => true);
  viewer.on("contentLoad", (event) => {
    event.preventDefault();
    const copy = shown.cloneNode(true) as Element;
    copy.removeAttribute("loading");
    event.content.element = Object.assign(document.createElement("div"), { className: "pswp__img" });
    event.content.element.append(copy);
  });
  viewer.init();
  viewer.element?.removeAttribute("role");
  return viewer;
}

/** Gives the viewer a history entry at the same address, so that Back closes it and leaves the page where it is. */
function useOwnHistoryEntry(onLeft: () => void): void {
  const leave = useEffectEvent(onLeft);
  useEffect(() => {
    if (!history.state?.pictureViewer) history.pushState({ ...history.state, pictureViewer: true }, "");
    const listening = new AbortController();
    addEventListener("popstate", () => leave(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** A picture on the whole screen, to be zoomed with a pinch, a double tap, the wheel or its buttons. */
export default function PictureViewer({ shown, size, caption, onClose }: PictureViewerProps): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const viewer = useRef<PhotoSwipe>(undefined);
  const isClosing = useRef(false);
  useOwnHistoryEntry(() => {
    isClosing.current = true;
    onClose();
  });

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const opened = openViewer(stage.current as HTMLElement, { shown, size });
    // A click beside the picture asks PhotoSwipe to close.
    opened.on("close", () => viewer.current === opened && element?.close());
    viewer.current = opened;
    return () => {
      viewer.current = undefined;
      opened.destroy();
      element?.close();
    };
  }, [shown, size]);

  function leaveEntry(): void {
    if (dialog.current?.open !== false || isClosing.current) return;
    isClosing.current = true;
    history.back();
  }

  function zoomBy(factor: number): void {
    const slide = viewer.current?.currSlide;
    slide?.zoomTo(slide.currZoomLevel * factor, viewer.current?.getViewportCenterPoint(), ZOOM_MS);
  }

  return createPortal(
    <dialog ref={dialog} className="picture-viewer" aria-label={t("picture.viewer")} onClose={leaveEntry}>
      <div ref={stage} className="picture-viewer-stage" />
      {caption && <p>{caption}</p>}
      <div className="picture-viewer-buttons">
        <button
          type="button"
          className="button"
          aria-label={t("picture.zoomOut")}
          onClick={() => zoomBy(1 / ZOOM.step)}
        >
          <Icon name="minus" />
        </button>
        <button type="button" className="button" aria-label={t("picture.zoomIn")} onClick={() => zoomBy(ZOOM.step)}>
          <Icon name="plus" />
        </button>
        <button type="button" className="button" onClick={() => dialog.current?.close()}>
          <Icon name="close" />
          {t("close")}
        </button>
      </div>
    </dialog>,
    // Inside the app's frame it inherits the game's accent.
    document.querySelector(".frame") ?? document.body,
  );
}
