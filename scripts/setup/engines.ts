import { spawnSync } from "node:child_process";
import { ENGINE_PROGRAMS, type EngineProgram, findProgram } from "./engine-programs.ts";

function missingPackages(): string[] {
  const programs = Object.keys(ENGINE_PROGRAMS) as EngineProgram[];
  return programs.flatMap((program) => (findProgram(program) ? [] : ENGINE_PROGRAMS[program].packages));
}

function installCommand(): string {
  return `apt-get update -qq && apt-get install -y -qq ${missingPackages().join(" ")}`;
}

if (missingPackages().length > 0 && process.getuid?.() === 0) {
  console.error(`Installing Debian's ${missingPackages().join(", ")}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(installCommand(), { shell: true, stdio: "inherit", env });
}

if (missingPackages().length > 0) {
  console.error(`These tests need Firefox, WebKitGTK's driver and Xvfb on the PATH. On Debian, run as root:

    ${installCommand()}

WebKitGTK runs on Linux only. Elsewhere, \`npx playwright test --project slow firefox\` runs the rest.`);
  process.exitCode = 1;
}
