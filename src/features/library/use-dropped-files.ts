import { useEffect, useEffectEvent, useState } from "react";

/**
 * Takes files dropped or pasted anywhere on the page, since the browser would open one that missed its target in place
 * of the app. Gives whether files are being dragged over the page.
 */
export function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent((event: Event, data: DataTransfer | null): void => {
    setDragging(false);
    // A word processor puts a picture of the copied text on the clipboard beside it.
    if (!data?.files.length || (event.type === "paste" && event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    onFiles([...data.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const dragOver = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    };
    addEventListener("dragover", dragOver, options);
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    document.addEventListener("paste", (event) => take(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);
  return dragging;
}
