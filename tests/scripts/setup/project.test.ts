import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { OLDEST_BROWSERS } from "#scripts/package/oldest-browsers.ts";

const read = (path) => readFileSync(path, "utf8");

test("every locked package accepts every Node version that the project admits", () => {
  const admitted = JSON.parse(read("package.json")).engines.node;
  const { packages } = JSON.parse(read("package-lock.json"));
  const versions = Array.from({ length: 12 }, (_, line) => 20 + line)
    .flatMap((major) => Array.from({ length: 30 }, (_, minor) => `${major}.${minor}.0`))
    .filter((version) => semver.satisfies(version, admitted));
  const refusing = Object.keys(packages).filter((path) =>
    versions.some((version) => !semver.satisfies(version, packages[path].engines?.node ?? "*")),
  );
  expect(versions).toContain("20.20.0");
  expect(refusing).toEqual([]);
});

test("a checkout keeps LF on a system that prefers CRLF", () => {
  const checkedOut = execFileSync("git", ["-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:tsconfig.json"]);
  expect(String(checkedOut)).toMatch(/^[^\r]+\n$/);
});

test("the Pages workflow runs the tests before it deploys", () => {
  const { steps } = parse(read(".github/workflows/pages.yml")).jobs.publish;
  expect(steps.map(({ run, uses }) => run ?? uses).join("\n")).toMatch(/^npm test$.*deploy-pages/ms);
});

test("the manual names the oldest browsers that the build is made for", () => {
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  expect(read("docs/browsers.md")).toContain(`Safari ${safari}, Chrome ${chrome} and Firefox ${firefox}`);
});
