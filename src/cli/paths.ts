import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// Node finds the package, because this file lies at different depths as source and when bundled into lib/.
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("#package.json"));

export const BUNDLED_CONTENT = join(PACKAGE_ROOT, "content");
export const APP_BUNDLE = join(PACKAGE_ROOT, "lib", "app");
