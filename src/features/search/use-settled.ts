import { useEffect, useState } from "react";

/** The query as it was when the typing last paused for this many milliseconds, or nothing before that. */
export function useSettled(query: string, pause: number): string {
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(setSettled, pause, query);
    return () => clearTimeout(timer);
  }, [query, pause]);
  return settled;
}
