import which from "which";

/** The programs that the tests in Firefox and WebKit start, with the names that they go by and Debian's packages. */
export const ENGINE_PROGRAMS = {
  firefox: { commands: ["firefox-esr", "firefox"], packages: ["firefox-esr"] },
  webkit: { commands: ["WebKitWebDriver"], packages: ["webkit2gtk-driver", "dbus-x11"] },
  display: { commands: ["Xvfb"], packages: ["xvfb", "xauth"] },
};

export type EngineProgram = keyof typeof ENGINE_PROGRAMS;

export function findProgram(program: EngineProgram): string | undefined {
  return ENGINE_PROGRAMS[program].commands.flatMap((command) => which.sync(command, { nothrow: true }) ?? [])[0];
}
