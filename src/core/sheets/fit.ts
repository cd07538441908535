/** Type sizes in points. */
export const TYPE_SIZES = { least: 7.5, usual: 9.5, most: 14 } as const;

const STEPS_PER_POINT = 10;

/** The first whole number from `low` to `high` that passes, by halving; `high` if no earlier one does. */
export function firstPassing(low: number, high: number, passes: (value: number) => boolean): number {
  if (low >= high) return high;
  const middle = Math.floor((low + high) / 2);
  return passes(middle) ? firstPassing(low, middle, passes) : firstPassing(middle + 1, high, passes);
}

/** The largest size that fits, or the least allowed when none does. */
export function largestType(fits: (size: number) => boolean): number {
  const [least, most] = [TYPE_SIZES.least * STEPS_PER_POINT, TYPE_SIZES.most * STEPS_PER_POINT];
  const sizeAt = (stepsDown: number): number => (most - stepsDown) / STEPS_PER_POINT;
  return sizeAt(firstPassing(0, most - least, (stepsDown) => fits(sizeAt(stepsDown))));
}
