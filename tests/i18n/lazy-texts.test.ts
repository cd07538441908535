import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import englishTexts from "#i18n/texts-en.ts";
import polishTexts from "#i18n/texts-pl.ts";

const namesOf = (paths) => paths.map((path) => basename(path, ".json"));
const SHARED = namesOf(Object.keys(polishTexts));
const LAZY = namesOf(readdirSync("src/i18n/pl")).filter((name) => !SHARED.includes(name));
const ON_EVERY_PAGE = [
  "src/app/entry-client.tsx",
  ...readdirSync("src/features").map((feature) => `src/features/${feature}/feature.ts`),
];

const STATIC_IMPORT = /^(?:import (?!type )(?:[^";]+ from )?|export [^";]+ from )"([#.][^"]+\.tsx?)"/gm;
const LAZY_IMPORT = /(?<!typeof )\bimport\("([#.][^"]+\.tsx?)"\)/g;
const NAMESPACE = /(?<=useTranslation\(")[\w-]+(?="\))|(?<=["`])[\w-]+(?=:[\w$])/g;

const sources = new Map();

function sourceOf(file) {
  if (!sources.has(file)) {
    const code = readFileSync(file, "utf8");
    const paths = (pattern) =>
      [...code.matchAll(pattern)].map(([, path]) =>
        path.startsWith("#") ? `src/${path.slice(1)}` : join(dirname(file), path),
      );
    const namespaces = code.match(NAMESPACE) ?? [];
    sources.set(file, { imports: paths(STATIC_IMPORT), lazyImports: paths(LAZY_IMPORT), namespaces });
  }
  return sources.get(file);
}

/** Follows every way in which files can be loaded, and lists those that would then ask for texts that are not there. */
function missingTexts(roots, loadedBefore = new Set()) {
  const added = new Set(roots.filter((file) => !loadedBefore.has(file)));
  for (const file of added) {
    for (const imported of sourceOf(file).imports) if (!loadedBefore.has(imported)) added.add(imported);
  }
  const loaded = new Set([...loadedBefore, ...added]);
  const absent = LAZY.filter((name) => !loaded.has(`src/i18n/${name}-texts.ts`));
  return [...added].flatMap((file) => {
    const { namespaces, lazyImports } = sourceOf(file);
    return [
      ...absent
        .filter((name) => namespaces.includes(name))
        .map((name) => `${file} needs ${name}-texts.ts when ${roots[0]} loads it`),
      ...lazyImports.flatMap((lazy) => missingTexts([lazy], loaded)),
    ];
  });
}

// Prerendering loads every view, and a browser keeps what an earlier page loaded, so both would hide a missing import.
test("every view has its texts, whichever page was opened first", () => {
  expect(missingTexts(ON_EVERY_PAGE)).toEqual([]);
});

test("a part that is loaded without its texts is noticed", () => {
  expect(missingTexts(["src/features/backup/restore-section.tsx"])).toContainEqual(
    expect.stringContaining("restore-section.tsx needs backup-texts.ts"),
  );
});

test("both languages load the same files of texts with every page", () => {
  expect(namesOf(Object.keys(englishTexts))).toEqual(SHARED);
});
