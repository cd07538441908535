import { Linter } from "eslint";
import baseline from "eslint-plugin-baseline-js";
import esX from "eslint-plugin-es-x";
import semver from "semver";
import stylelint from "stylelint";
import { features } from "web-features";
import { OLDEST_BROWSERS } from "#scripts/package/oldest-browsers.ts";

const { ios, ...onDesktop } = OLDEST_BROWSERS;

/**
 * What the Baseline plugin cannot see without types. A method is reported by its name alone, so names that arrays or
 * libraries have too are left out. For our own code, `lib` in tsconfig.json refuses those as well.
 */
const REGEXP_RULES = ["regexp-v-flag", "regexp-modifiers", "regexp-duplicate-named-capturing-groups", "float16array"];
const METHOD_RULES = [
  ...["iswellformed", "towellformed"].map((name) => `string-prototype-${name}`),
  ...["isdisjointfrom", "issubsetof", "issupersetof", "symmetricdifference"].map((name) => `set-prototype-${name}`),
  ...["getorinsert", "getorinsertcomputed"].map((name) => `map-prototype-${name}`),
  ...["tobase64", "tohex"].map((name) => `uint8array-prototype-${name}`),
];

const SCRIPT_CONFIG = {
  // Newer syntax fails to parse.
  languageOptions: { ecmaVersion: 2023 },
  linterOptions: { noInlineConfig: true },
  plugins: { baseline, "es-x": esX },
  rules: {
    // The plugin knows years and not versions. All of 2022 is in our browsers, and the rest is looked up one by one.
    "baseline/use-baseline": [
      "error",
      { available: 2022, includeWebApis: { preset: "heuristic" }, includeJsBuiltins: { preset: "heuristic" } },
    ],
    ...Object.fromEntries(REGEXP_RULES.map((name) => [`es-x/no-${name}`, "error"])),
    ...Object.fromEntries(METHOD_RULES.map((name) => [`es-x/no-${name}`, ["error", { aggressive: true }]])),
  },
};

function isInOldestBrowsers(featureId: string, api: string) {
  const { status } = features[featureId];
  // A member can be much newer than its feature, as URL.parse is.
  const member = api.replace(".prototype", "");
  const key = Object.keys(status.by_compat_key).find((name) => name.replace(/_static$/, "").endsWith(`.${member}`));
  const { support } = key ? status.by_compat_key[key] : status;
  return Object.entries({ ...onDesktop, safari_ios: ios }).every(
    ([browser, oldest]) => support[browser] && semver.lte(semver.coerce(support[browser]), semver.coerce(oldest)),
  );
}

/** Names the syntax and the APIs of a script that one of the oldest browsers lacks. */
export function tooNewInScript(code: string): string[] {
  const found = new Linter().verify(code, SCRIPT_CONFIG).flatMap(({ message, ruleId, fatal }) => {
    // A library's comment for its own linter draws a remark, which is no finding.
    if (!ruleId) return fatal ? message : [];
    const featureId = message.match(/Feature ID: ([\w-]+)/)?.[1];
    const api = message.match(/^(?:ES\w+ )?'(.+?)(?:\(\))?'/)?.[1] ?? featureId ?? ruleId;
    return featureId && isInOldestBrowsers(featureId, api) ? [] : api;
  });
  return [...new Set(found)];
}

/** Names the features of a style sheet that one of the oldest browsers lacks. */
export async function tooNewInStyles(code: string): Promise<string[]> {
  const browserslist = Object.entries({ ...onDesktop, ios_saf: ios }).map((browser) => browser.join(" "));
  const rules = {
    "plugin/browser-compat": [true, { browserslist, allow: { partialImplementation: true } }],
    // The plugin reads no values of these kinds. Safari before 26.2 drops a whole shorthand that holds a thickness.
    "declaration-property-value-disallowed-list": {
      "text-decoration": [/\d(px|pt|r?em|%)/],
      "/.*/": [/\blight-dark\(/, /\(from /],
    },
  };
  const { results } = await stylelint.lint({ code, config: { plugins: ["stylelint-browser-compat"], rules } });
  return [...new Set(results[0].warnings.map(({ text }) => text.match(/featureId: (.+?)\)/)?.[1] ?? text))];
}
