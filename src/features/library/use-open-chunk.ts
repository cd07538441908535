import { useRef } from "react";
import { useLocation, useNavigate } from "react-router";

/** The open chunk's id stands in the address, so Back closes its panel and leaves the list and its edits in place. */
export function useOpenChunk(): [id: string | null, show: (id: string | null) => void] {
  const navigate = useNavigate();
  const visit = useLocation();
  const { search, state } = visit;
  const left = useRef<unknown>(undefined);
  const query = new URLSearchParams(search);
  const opened = query.get("chunk");
  const show = (id: string | null): void => {
    if (id === null && state?.aboveChunkList) {
      // Going back takes a moment, and a second tap meanwhile would leave the library.
      if (left.current !== visit) navigate(-1);
      left.current = visit;
      return;
    }
    if (id === null) query.delete("chunk");
    else query.set("chunk", id);
    navigate(
      { search: query.toString() },
      opened === null ? { state: { aboveChunkList: true } } : { replace: true, state },
    );
  };
  return [opened, show];
}
