import type { ReactNode } from "react";

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  contents: "M12 6.5C10 5 7 4.5 3.5 4.5v14c3.5 0 6.5.5 8.5 2 2-1.5 5-2 8.5-2v-14c-3.5 0-6.5.5-8.5 2zm0 0v14",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20.5 20.5",
  errata: "M12 3.5v10M7 8.5h10M7 19h10",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  tools: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.3 8.5h.4M11.8 12h.4M15.3 15.5h.4",
  rule: "M6 3.5h12v17H6zM9 8.5h6M9 12h6M9 15.5h3",
  table: "M3.5 5h17v14h-17zm0 4.7h17m-17 4.6h17M10 5v14",
  glossary: "m3 18 4.5-12L12 18M4.6 14h5.8M20.5 11v7m0-3.5a3.2 3.5 0 1 0-6.4 0 3.2 3.5 0 0 0 6.4 0z",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  previous: "m14.5 5.5-6.5 6.5 6.5 6.5",
  next: "m9.5 5.5 6.5 6.5-6.5 6.5",
  up: "m5.5 14.5 6.5-6.5 6.5 6.5",
  down: "m5.5 9.5 6.5 6.5 6.5-6.5",
  check: "m4.5 12.5 5 5 10-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  share: "M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3",
  twin: "M4 8.5h15L15.5 5M20 15.5H5L8.5 19",
  pin: "M6.5 3.5h11v17L12 16l-5.5 4.5z",
  note: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  remove: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5 5 0 0 1 0 10H10",
  copy: "M9 9h11v11H9zM15 9V4H4v11h5",
  download: "M12 4v11.5M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.2v.1",
  camera: "M3.5 7.5h4L9 5h6l1.5 2.5h4V19h-17zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  mend: "M4 6h16M4 11h8M4 16h4.5M12 20l.6-3 6-6 2.4 2.4-6 6z",
  turn: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7L19.5 9M19.5 4v5h-5",
  enlarge: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** The umpire's scales under a pennant: Rozjemca's own emblem, also worn by a game that has none. */
const SCALES =
  "M24 5v37M17 42h14M10 19h28M10 19 4.5 31a5.5 4 0 0 0 11 0zM38 19l-5.5 12a5.5 4 0 0 0 11 0zM24 5h12l-3.5 4 3.5 4H24";

export function Emblem({ path = SCALES }: { path?: string }): ReactNode {
  return (
    <svg className="emblem" viewBox="0 0 48 48" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
