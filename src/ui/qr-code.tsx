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
  /** "L" mends less damage than "M", and draws a long address with fewer and so larger squares. */
  correction?: "L" | "M";
  /** The side of one square. With it, the code's width follows from how much it holds. */
  moduleMm?: number;
}

/** Black on white in either theme, as wide as its box. It brings its encoder, so import it from lazy code only. */
export function QrCode({ url, label, className, correction = "M", moduleMm }: QrCodeProps): ReactNode {
  const { size, data } = useMemo(() => encode(url, { ecc: correction, border: QUIET_ZONE }), [url, correction]);
  return (
    <svg
      className={className}
      viewBox={`0 0 ${size} ${size}`}
      width={moduleMm && `${size * moduleMm}mm`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={pathOf(data)} fill="#000" />
    </svg>
  );
}
