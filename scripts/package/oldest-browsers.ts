/**
 * The oldest browsers that the app supports. The build targets them, and the tests hold what it made to them.
 * Chrome 111 is of the same month as Safari 16.4. Firefox 128 is the first long-term release that has `:has()`.
 */
export const OLDEST_BROWSERS = { safari: "16.4", ios: "16.4", chrome: "111", firefox: "128" } as const;
