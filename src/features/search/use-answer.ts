import { useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";
import { forgetFailedLoads } from "#platform/packs.ts";
import { askedQuery } from "./queries.ts";

export interface Answer<Value> {
  /** The text that this answers, which lags behind the field while a search runs. */
  query: string;
  /** None when the search failed. */
  value?: Value;
}

type Find<Value> = (query: string) => Promise<Value>;

/**
 * The newest answer to the text in the field, and a way to ask again. A keystroke renders nothing until its answer
 * comes. One search runs at a time, and queries that are typed over while it does are skipped. `find` must keep its
 * identity between renders.
 */
export function useAnswer<Value>(find: Find<Value>): [Answer<Value> | undefined, () => void] {
  const [answer, setAnswer] = useState<Answer<Value>>();
  const [attempt, setAttempt] = useState(0);

  // Begun before the paint, an answer that is already there comes in the same frame as the page that shows it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt asks the same question again
  useLayoutEffect(() => {
    let following = true;
    let answered: string | undefined;
    let running = Promise.resolve();
    const catchUp = (): void => {
      running = running.then(async () => {
        const query = askedQuery.get();
        if (!following || query === answered || query.trim() === "") return;
        answered = query;
        const value = await find(query).catch(() => undefined);
        // Left to React's scheduler, the answer would often miss the frame that it could have been painted in.
        if (following) flushSync(() => setAnswer({ query, value }));
      });
    };
    catchUp();
    const stop = askedQuery.subscribe(catchUp);
    return () => {
      following = false;
      stop();
    };
  }, [find, attempt]);

  const retry = (): void => {
    forgetFailedLoads();
    setAttempt(attempt + 1);
  };
  return [answer, retry];
}
