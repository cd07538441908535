import { type EngineProgram, findProgram } from "#scripts/setup/engine-programs.ts";

export const WINDOW = { width: 360, height: 740 };

/** The little that the scenarios need of a browser. Elements are named by XPath, and nothing here waits for one. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page, and gives what it returns or resolves to. */
  evaluate<Result>(script: (argument) => Result, argument?: unknown): Promise<Awaited<Result>>;
  click(xpath: string): Promise<unknown>;
  type(xpath: string, text: string): Promise<unknown>;
  upload(xpath: string, file: string): Promise<unknown>;
  /** Presses a letter together with Ctrl. */
  shortcut(letter: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export function pathOf(program: EngineProgram) {
  const path = findProgram(program);
  if (!path) throw new Error(`The ${program} program is missing. \`npm run test:slow\` installs it or says how to.`);
  return path;
}
