import type { PageSetup } from "#core/records/saved-sheet.ts";

/** All lengths here are millimetres. */
const PAPER_SIZES = { a4: [210, 297], a5: [148, 210], letter: [215.9, 279.4] } as const;

/** Clear of what home printers cannot reach, and of a laminator's trim. */
export const PAGE_MARGIN = 9;

export function paperSize({ paper, orientation }: PageSetup): { width: number; height: number } {
  const [short, long] = PAPER_SIZES[paper];
  return orientation === "portrait" ? { width: short, height: long } : { width: long, height: short };
}
