export function searchAddress(page: string, query: string): string {
  return `${page}?${new URLSearchParams({ q: query })}`;
}
