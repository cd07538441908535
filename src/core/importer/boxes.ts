import type { Box } from "./read/page.ts";

export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const middleX = ({ left, right }: Pick<Box, "left" | "right">): number => (left + right) / 2;
export const middleY = ({ top, bottom }: Box): number => (top + bottom) / 2;

/** How much of their width two boxes share. It is negative for the space between them. */
export function overlapX(one: Pick<Box, "left" | "right">, other: Pick<Box, "left" | "right">): number {
  return Math.min(one.right, other.right) - Math.max(one.left, other.left);
}

export function overlapY(one: Box, other: Box): number {
  return Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
}

export function sharedArea(one: Box, other: Box): number {
  return Math.max(0, overlapX(one, other)) * Math.max(0, overlapY(one, other));
}

/** The space between two boxes, or less than zero where they overlap. */
export function distance(one: Box, other: Box): number {
  return -Math.min(overlapX(one, other), overlapY(one, other));
}

export function holdsMiddle(outer: Box, inner: Box): boolean {
  const [x, y] = [middleX(inner), middleY(inner)];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function boxAround(boxes: Iterable<Box>): Box {
  const around = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    around.left = Math.min(around.left, left);
    around.top = Math.min(around.top, top);
    around.right = Math.max(around.right, right);
    around.bottom = Math.max(around.bottom, bottom);
  }
  return around;
}

/** What two boxes share. If they share nothing, its sides are in the wrong order and it `isVoid`. */
export function intersection(one: Box, other: Box): Box {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

export function isVoid({ left, top, right, bottom }: Box): boolean {
  return !(left <= right && top <= bottom);
}

export function boxesMeet(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

export function grown({ left, top, right, bottom }: Box, across: number, down = across): Box {
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

export function encloses(outer: Box, inner: Box, slack = 0): boolean {
  return (
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack
  );
}
