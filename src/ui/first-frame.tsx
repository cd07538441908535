import { createContext, type ReactNode, use, useDeferredValue } from "react";

const FirstFrameContext = createContext(false);

/**
 * A rule's text is a small part of its page. The tabs, history, buttons and related rules around it would hold up the
 * installed app's first paint by over a third (docs/figures.md). So while `lean`, the first frame leaves out every
 * `AfterFirstFrame`, and they follow in slices, between taps and keys.
 */
export function FirstFrame({ lean, children }: { lean: boolean; children: ReactNode }): ReactNode {
  return <FirstFrameContext value={useDeferredValue(false, lean)}>{children}</FirstFrameContext>;
}

/** For what a player who has just opened the app does not read first. It must push nothing aside when it comes. */
export function AfterFirstFrame({ children }: { children: ReactNode }): ReactNode {
  return !use(FirstFrameContext) && children;
}
