import { expect, test } from "vitest";
import { followEvent } from "#core/events/follow-event.ts";
import { sampleEvent } from "./sample-event.ts";

const version = (number, text = `Wersja ${number}`) =>
  sampleEvent({ version: number, rulings: [{ rule: "brod", text }] });
const [first, second, third] = [1, 2, 3].map((number) => version(number));
const seenFirst = followEvent(first);

test("a site's event pack is no news on the first visit", () => {
  expect(seenFirst).toEqual({ id: "brody#k3v9x2m7q1", format: 1, event: first, isNews: false });
});

test("a site's newer version is news, with the version that it replaced", () => {
  expect(followEvent(second, seenFirst)).toMatchObject({ event: second, replaced: first, isNews: true });
});

test("a site's other content under the same version is news", () => {
  expect(followEvent(version(1, "Inaczej"), seenFirst)).toMatchObject({ replaced: first, isNews: true });
});

test("a site's version is compared with the one from a link, if that was in force", () => {
  expect(followEvent(third, seenFirst, second).replaced).toBe(second);
  expect(followEvent(third, undefined, second).replaced).toBe(second);
  expect(followEvent(third, followEvent(second), first).replaced).toBe(second);
});

test("a site's version that the player already has from a link is no news", () => {
  expect([second, third].map((stored) => followEvent(second, seenFirst, stored).isNews)).toEqual([false, false]);
});

test("unread changes add up over two updates, and read ones do not", () => {
  const unread = followEvent(second, seenFirst);
  expect(followEvent(third, unread).replaced).toBe(first);
  expect(followEvent(third, { ...unread, isNews: false }).replaced).toBe(second);
});

test("finding the same or an older version in the site changes nothing", () => {
  const seen = followEvent(second, seenFirst);
  expect([second, first].map((found) => followEvent(found, seen))).toEqual([undefined, undefined]);
});
