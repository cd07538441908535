import { defineConfig } from "vitest/config";

export default defineConfig({
  // By default one core is left idle, which on two cores doubles the time.
  test: { maxWorkers: "100%", include: ["tests/**/*.test.{ts,tsx}"], testTimeout: 60_000, hookTimeout: 60_000 },
});
