import "photoswipe/style.css";
import "./picture-viewer.css";
import PhotoSwipe from "photoswipe";
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "./icon.tsx";

/** Its edges, in parts of the picture's width and height. */
export type PicturePart = Record<"left" | "top" | "right" | "bottom", number>;

interface ViewedPicture {
  /** The picture in the page. The viewer shows a copy, so a drawing keeps the page's ink. */
  shown: Element;
  size: { width: number; height: number };
  /** The viewer opens zoomed in on this. */
  focus?: PicturePart;
  /** The wheel scrolls a page of text, where it would zoom a diagram. */
  isPage?: boolean;
}

interface PictureViewerProps extends Partial<ViewedPicture> {
  label?: string;
  caption?: string;
  /** Stands between the picture and the buttons. */
  footer?: ReactNode;
  /** Stands in the picture's place while there is none. */
  children?: ReactNode;
  onClose(): void;
}

/** How many times larger than the whole picture: after a double tap, at most, and with each press of a button. */
const ZOOM = { doubleTap: 2.5, most: 8, step: 1.6 };
const ZOOM_MS = 150;
/** PhotoSwipe never shows a picture above its own size, so it is told that every picture is at least this long. */
const LEAST_LENGTH = 8000;

/** In pixels: the room left around a part that is zoomed in on, and the most that the whole picture is widened for it. */
const FOCUS = { margin: 14, widest: 1000 };

/** Fits the part's width to the screen. A part that is taller than the screen is shown from its top. */
function zoomInOn(
  { currSlide: slide, viewportSize: screen }: PhotoSwipe,
  { left, top, right, bottom }: PicturePart,
): void {
  if (!slide) return;
  const wanted = Math.min((screen.x - 2 * FOCUS.margin) / Math.max(right - left, 0.01), FOCUS.widest);
  const level = Math.max(slide.zoomLevels.fit, wanted / slide.width);
  const [width, height] = [slide.width * level, slide.height * level];
  slide.zoomTo(level, undefined, 0);
  const above = Math.max(2 * FOCUS.margin, (screen.y - (bottom - top) * height) / 2);
  slide.panTo(screen.x / 2 - ((left + right) / 2) * width, above - top * height);
}

function openViewer(stage: HTMLElement, { shown, size, focus, isPage }: ViewedPicture): PhotoSwipe {
  const scale = Math.max(1, LEAST_LENGTH / Math.max(size.width, size.height));
  const viewer = new PhotoSwipe({
    appendToEl: stage,
    dataSource: [{ type: "copy", width: size.width * scale, height: size.height * scale }],
    getViewportSizeFn: () => ({ x: stage.clientWidth, y: stage.clientHeight }),
    padding: { top: 8, right: 8, bottom: 8, left: 8 },
    secondaryZoomLevel: ({ fit }) => fit * ZOOM.doubleTap,
    maxZoomLevel: ({ fit }) => fit * ZOOM.most,
    showHideAnimationType: "none",
    wheelToZoom: !isPage,
    tapAction: false,
    bgClickAction: isPage ? false : "close",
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
  if (focus) zoomInOn(viewer, focus);
  return viewer;
}

/** Gives the viewer a history entry at the same address, so that Back closes it and leaves the page where it is. */
function useOwnHistoryEntry(onLeft: () => void): void {
  const leave = useEffectEvent(onLeft);
  // Closing goes back, so without its entry from the first frame on, a quick close would leave the rule.
  useLayoutEffect(() => {
    if (!history.state?.pictureViewer) history.pushState({ ...history.state, pictureViewer: true }, "");
    const listening = new AbortController();
    addEventListener("popstate", () => leave(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** A picture on the whole screen, to be zoomed with a pinch, a double tap, the wheel or its buttons. */
export default function PictureViewer({
  shown,
  size,
  focus,
  isPage,
  label,
  caption,
  footer,
  children,
  onClose,
}: PictureViewerProps): ReactNode {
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
    return () => element?.close();
  }, []);

  useLayoutEffect(() => {
    if (!shown || !size) return;
    const opened = openViewer(stage.current as HTMLElement, { shown, size, focus, isPage });
    // A click beside the picture asks PhotoSwipe to close.
    opened.on("close", () => viewer.current === opened && dialog.current?.close());
    viewer.current = opened;
    return () => {
      viewer.current = undefined;
      opened.destroy();
    };
  }, [shown, size, focus, isPage]);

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
    <dialog ref={dialog} className="picture-viewer" aria-label={label ?? t("picture.viewer")} onClose={leaveEntry}>
      <div ref={stage} className="picture-viewer-stage" hidden={!shown} />
      {!shown && <div className="picture-viewer-message">{children}</div>}
      {caption && <p>{caption}</p>}
      {footer}
      <div className="picture-viewer-buttons">
        <button
          type="button"
          className="button"
          aria-label={t("picture.zoomOut")}
          data-repeats
          disabled={!shown}
          onClick={() => zoomBy(1 / ZOOM.step)}
        >
          <Icon name="minus" />
        </button>
        <button
          type="button"
          className="button"
          aria-label={t("picture.zoomIn")}
          data-repeats
          disabled={!shown}
          onClick={() => zoomBy(ZOOM.step)}
        >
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
