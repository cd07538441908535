import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { hasFailed, loading } from "#platform/resource.ts";

test("a load that fails is remembered, and is no uncaught error", async () => {
  const uncaught = vi.fn();
  process.on("unhandledRejection", uncaught);
  onTestFinished(() => void process.off("unhandledRejection", uncaught));

  const load = loading(Promise.reject(new Error("No signal")));
  await setImmediate();

  expect(hasFailed(load)).toBe(true);
  expect(uncaught).not.toHaveBeenCalled();
});
