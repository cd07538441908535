/** Accepts a base path with or without its slashes. It goes into HTML as it is, so only plain characters may stand in it. */
export function basePathOf(text: string): string {
  const segments = text.split("/").filter(Boolean);
  if (!segments.every((segment) => /^[\w~.-]+$/.test(segment) && !/^\.+$/.test(segment))) {
    throw new Error(`"${text}" is not a base path. Give the part after the host, in plain letters, such as /zasady/.`);
  }
  return `/${segments.map((segment) => `${segment}/`).join("")}`;
}
