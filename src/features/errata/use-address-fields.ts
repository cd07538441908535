import { useSearchParams } from "react-router";

/** Fields kept in the address's query, so that a link shares them. Changing one adds no step to Back. */
export function useAddressFields<Name extends string>(
  ...names: Name[]
): [Record<Name, string>, (changes: Partial<Record<Name, string>>) => void] {
  const [query, setQuery] = useSearchParams();
  const fields = Object.fromEntries(names.map((name) => [name, query.get(name) ?? ""])) as Record<Name, string>;
  const change = (changes: Partial<Record<Name, string>>): void => {
    // The router's copy lags behind the address until the page has been redrawn.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries<string | undefined>(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setQuery(next, { replace: true });
  };
  return [fields, change];
}
