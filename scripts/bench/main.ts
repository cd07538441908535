import { statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { cpus } from "node:os";
import { resolve } from "node:path";
import type { Measurement } from "./measurement.ts";

function missesTarget({ value, atMost = Infinity, atLeast = -Infinity }: Measurement): boolean {
  return !(value <= atMost && value >= atLeast);
}

function describe(measurement: Measurement): string {
  const { name, value, unit, atMost, atLeast } = measurement;
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : "";
  const verdict = target && `${target}: ${missesTarget(measurement) ? "MISSED" : "met"}`;
  return `  ${name.padEnd(66)} ${String(Number(value.toPrecision(3))).padStart(7)} ${unit.padEnd(4)} ${verdict}`.trimEnd();
}

const suites = (await readdir(new URL("suites", import.meta.url))).map((file) => file.replace(/\.ts$/, ""));
// npm runs a script in the project's folder, and names the caller's own in INIT_CWD.
const pathOf = (name: string): string => resolve(process.env.INIT_CWD ?? "", name);
const words = process.argv.slice(2);
const folder = words.find(
  (name) => !suites.includes(name) && statSync(pathOf(name), { throwIfNoEntry: false })?.isDirectory(),
);
const named = words.filter((name) => name !== folder);
const chosen = named.length > 0 ? named : folder ? ["import"] : suites;
const unknown = chosen.filter((name) => !suites.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark or folder is called ${unknown.join(", ")}. Choose from ${suites.join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  const suite: { measure(folder?: string): Promise<Measurement[]> } = await import(`./suites/${name}.ts`);
  for (const measurement of await suite.measure(folder && pathOf(folder))) {
    console.log(describe(measurement));
    if (missesTarget(measurement)) process.exitCode = 1;
  }
}
