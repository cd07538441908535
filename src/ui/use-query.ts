import { useSearchParams } from "react-router";

/** The search in the address, or nothing. */
export function useQuery(): string {
  return useSearchParams()[0].get("q") ?? "";
}
