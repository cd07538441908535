import { useEffect, useMemo, useState } from "react";
import { type Sought, soughtIn } from "#core/search/sought.ts";
import { typingSearcher } from "#platform/search.ts";
import { useGame } from "./game-context.ts";

/** A query's words as the game's search reads them. Until it has answered, or if it cannot, they are known by their letters. */
export function useSought(query: string): Sought[] {
  const { ref, pack } = useGame();
  const [read, setRead] = useState<{ query: string; sought: Sought[] }>();
  useEffect(() => {
    if (!query.trim()) return;
    typingSearcher.read(ref, pack.language, query).then(
      (sought) => setRead({ query, sought }),
      () => {},
    );
  }, [ref, pack.language, query]);
  return useMemo(() => (read?.query === query ? read.sought : soughtIn(query)), [read, query]);
}
