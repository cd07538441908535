import { type ReactNode, useRef } from "react";

interface FilePicker {
  /** A hidden field, to be rendered. */
  field: ReactNode;
  pickFiles(): void;
  /** Opens a phone's camera. */
  takePhoto(): void;
}

interface PickerOptions {
  /** One file is picked, and not several. */
  isSingle?: boolean;
  /** Only pictures are offered. */
  isPicture?: boolean;
}

/** Gives the files that the player picks or photographs. */
export function useFilePicker(
  onFiles: (files: [File, ...File[]]) => void,
  { isSingle, isPicture }: PickerOptions = {},
): FilePicker {
  const input = useRef<HTMLInputElement>(null);
  const open = (isCamera: boolean): void => {
    if (!input.current) return;
    // Documents get no `accept`: on iOS it greys out files that would do.
    input.current.accept = isCamera || isPicture ? "image/*" : "";
    if (isCamera) input.current.setAttribute("capture", "environment");
    else input.current.removeAttribute("capture");
    input.current.click();
  };
  const field = (
    <input
      ref={input}
      type="file"
      hidden
      multiple={!isSingle}
      onChange={({ currentTarget }) => {
        const [first, ...others] = currentTarget.files ?? [];
        // Otherwise picking the same file again would do nothing.
        currentTarget.value = "";
        if (first) onFiles([first, ...others]);
      }}
    />
  );
  return { field, pickFiles: () => open(false), takePhoto: () => open(true) };
}
