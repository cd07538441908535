/** Progress goes to the error stream, which leaves the output to results. */
export function showProgress(step: string): void {
  console.error(`${step}…`);
}
