import { useLocation, useNavigate } from "react-router";

/** The open chunk's id stands in the address, so Back closes its panel and leaves the list and its edits in place. */
export function useOpenChunk(): [id: string | null, show: (id: string | null) => void] {
  const navigate = useNavigate();
  const { search, state } = useLocation();
  const query = new URLSearchParams(search);
  const opened = query.get("chunk");
  const show = (id: string | null): void => {
    if (id === null && state?.aboveChunkList) return void navigate(-1);
    if (id === null) query.delete("chunk");
    else query.set("chunk", id);
    navigate(
      { search: query.toString() },
      opened === null ? { state: { aboveChunkList: true } } : { replace: true, state },
    );
  };
  return [opened, show];
}
