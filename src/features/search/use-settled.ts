import { startTransition, useEffect, useState } from "react";

const SETTLES_AFTER_MS = 250;

/** The query as it was when the typing last paused. What is out of sight can wait for that, and costs a key nothing. */
export function useSettled(query: string): string {
  const [settled, setSettled] = useState(query);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(query)), SETTLES_AFTER_MS);
    return () => clearTimeout(timer);
  }, [query]);
  return settled;
}
