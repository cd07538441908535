import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";

/** Scanners need this many blank modules on every side. */
const QUIET_ZONE = 4;

function pathOf(modules: boolean[][]): string {
  return modules
    .flatMap((row, y) => [...row.map(Number).join("").matchAll(/1+/g)].map(({ 0: run, index: x }) => ({ run, x, y })))
    .map(({ run, x, y }) => `M${x} ${y}h${run.length}v1H${x}z`)
    .join("");
}

interface QrCodeProps {
  url: string;
  /** What a screen reader says of it. */
  label: string;
  className?: string;
}

/** Black on white in either theme, as wide as its box. It brings its encoder, so import it from lazy code only. */
export function QrCode({ url, label, className }: QrCodeProps): ReactNode {
  const { size, data } = useMemo(() => encode(url, { ecc: "M", border: QUIET_ZONE }), [url]);
  return (
    <svg
      className={className}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={pathOf(data)} fill="#000" />
    </svg>
  );
}
