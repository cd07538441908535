import { useEffect, useRef, useState } from "react";
import { forgetFailedLoads } from "#platform/packs.ts";

export interface Answer<Value> {
  /** The text that this answers, which lags behind the field while a search runs. */
  query: string;
  /** None when the search failed. */
  value?: Value;
}

type Find<Value> = (query: string) => Promise<Value>;

/**
 * The newest answer to a changing query, and a way to ask again. One search runs at a time, and queries that are typed
 * over while it does are skipped. `find` must keep its identity between renders.
 */
export function useAnswer<Value>(query: string, find: Find<Value>): [Answer<Value> | undefined, () => void] {
  const [answer, setAnswer] = useState<Answer<Value>>();
  const [attempt, setAttempt] = useState(0);
  const running = useRef<Promise<void>>(Promise.resolve());

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt asks the same question again
  useEffect(() => {
    let wanted = true;
    running.current = running.current.then(async () => {
      if (wanted) setAnswer({ query, value: await find(query).catch(() => undefined) });
    });
    return () => {
      wanted = false;
    };
  }, [query, find, attempt]);

  const retry = (): void => {
    forgetFailedLoads();
    setAttempt(attempt + 1);
  };
  return [answer, retry];
}
