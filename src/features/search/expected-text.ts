type Edit = Pick<InputEvent, "inputType" | "data">;
type Field = Pick<HTMLInputElement, "value" | "selectionStart" | "selectionEnd">;

/** A guess at what the field will hold once the browser has made an edit that it has only announced. */
export function expectedText({ inputType, data }: Edit, { value, selectionStart, selectionEnd }: Field): string {
  const before = value.slice(0, selectionStart ?? 0);
  const after = value.slice(selectionEnd ?? 0);
  // A phone's keyboard writes the unfinished word anew with every key.
  if (inputType === "insertCompositionText") return before.slice(0, before.lastIndexOf(" ") + 1) + data + after;
  if (inputType === "deleteContentBackward" && selectionStart === selectionEnd) return before.slice(0, -1) + after;
  return before + (data ?? "") + after;
}
