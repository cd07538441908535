/** All that a command prints goes through this file, because any message may quote a file's name or a user's text. */

/** Replaces what could move the cursor, recolour the terminal or turn a line round. Line breaks and tabs stay. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");
}

/** Prints a command's result. */
export function printResult(text: string): void {
  console.log(printable(text));
}

/** Prints a result with colours of our own. The caller has already made every user's text in it `printable`. */
export function printColoured(text: string): void {
  console.log(text);
}

/** Errors, warnings and progress go to the error stream, which leaves the output to results. */
export function printMessage(text: string): void {
  console.error(printable(text));
}

export function showProgress(step: string): void {
  printMessage(`${step}…`);
}
