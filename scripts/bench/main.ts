import { readdir } from "node:fs/promises";
import { cpus } from "node:os";
import type { Figure } from "./figure.ts";

function missesTarget({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return !(value <= atMost && value >= atLeast);
}

function describe(figure: Figure): string {
  const { name, value, unit, atMost, atLeast } = figure;
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : "";
  const verdict = target && `${target}: ${missesTarget(figure) ? "MISSED" : "met"}`;
  return `  ${name.padEnd(66)} ${String(Number(value.toPrecision(3))).padStart(7)} ${unit.padEnd(4)} ${verdict}`.trimEnd();
}

const suites = (await readdir(new URL("suites", import.meta.url))).map((file) => file.replace(/\.ts$/, ""));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;
const unknown = chosen.filter((name) => !suites.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(", ")}. Choose from ${suites.join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  const suite: { measure(): Promise<Figure[]> } = await import(`./suites/${name}.ts`);
  for (const figure of await suite.measure()) {
    console.log(describe(figure));
    if (missesTarget(figure)) process.exitCode = 1;
  }
}
