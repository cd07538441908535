// Plain JavaScript, because it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

// npm ci would empty a linked node_modules for every checkout that shares it.
const isShared = lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink();
const isInstalled = Object.entries(readJson("package-lock.json").packages).every(
  ([path, { version, optional }]) => path === "" || optional || readJson(`${path}/package.json`).version === version,
);

if (!isInstalled && !isShared) {
  console.error("Installing the project's packages…");
  execSync("npm ci --include=dev --ignore-scripts --no-audit", { stdio: "inherit" });
}
