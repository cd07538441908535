import { dirname, join } from "node:path";

// This file lies one folder below the root both as source and when bundled into lib/.
export const PACKAGE_ROOT = dirname(import.meta.dirname);

export const BUNDLED_CONTENT = join(PACKAGE_ROOT, "content");
export const APP_BUNDLE = join(PACKAGE_ROOT, "lib", "app");
