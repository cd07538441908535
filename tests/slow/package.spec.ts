import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { PACKAGE_ROOT } from "#cli/paths.ts";
import { serveSite } from "#cli/site/serve-site.ts";
import { printPage } from "#scripts/bench/photos/photograph.ts";
import { cutOff, expect, expectReadyOffline, open, test } from "#tests/e2e/support/fixtures.ts";

// What npm tells the running test about this checkout must not steer the installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/i.test(name)),
);
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });

function clubFolder() {
  const club = mkdtempSync(join(tmpdir(), "club-"));
  mkdirSync(join(club, "gry", "brody", "pl"), { recursive: true });
  writeFileSync(join(club, "package.json"), "{}");
  writeFileSync(
    join(club, "gry", "brody", "game.yaml"),
    "format: 1\ntitle: Brody i mosty\ndocument: { title: Zasady }\n",
  );
  writeFileSync(
    join(club, "gry", "brody", "pl", "brod.md"),
    '---\ntitle: Bród\nsections: ["4.2"]\n---\n\nPrzeprawa kosztuje **2 cale**.\n',
  );
  return club;
}

const install = (club, ...from) => run(club, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...from);
const command = (club) => join(club, "node_modules", ".bin", "rozjemca");

test("installed from its tarball, the command serves the bundled games and builds a club's site", async ({ page }) => {
  const club = clubFolder();
  const { stdout } = await run(PACKAGE_ROOT, "npm", "pack", "--json", "--pack-destination", club);
  // npm 11 prints a list, and npm 12 an object.
  const [packed] = Object.values(JSON.parse(stdout));
  const shipped = packed.files.map(({ path }) => path);
  expect(shipped.filter((path) => !/^(lib\/|content\/|package.json|README.md|LICENSE)/.test(path))).toEqual([]);
  // As npm 12 does by default.
  await install(club, "--ignore-scripts", `./${packed.filename}`);
  const notices = readFileSync(join(club, "node_modules", "rozjemca", "lib", "third-party-notices.txt"), "utf8");
  expect(notices).toMatch(/^commander .*\(MIT\)$/m);

  const server = spawn(command(club), ["serve", "--port", "0"], { cwd: club, stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [announcement] = await once(server.stdout, "data");
    await open(page, `${String(announcement).match(/http\S+/)[0]}pl/lee/strefa-kontroli/`);
    await expect(page.locator("main h1")).toHaveText("Strefa kontroli");
  } finally {
    server.kill();
  }

  writeFileSync(
    join(club, "gry", "brody", "pl", "most.md"),
    "---\ntitle: Most\nsections: [7.10]\n---\n\nJak [bród](brdo.md).\n",
  );
  const build = () => run(club, command(club), "build", "--content", "gry", "--base", "/zasady/");
  await expect(build()).rejects.toThrow(/most\.md:3.*most\.md:6/s);
  expect(existsSync(join(club, "dist"))).toBe(false);
  rmSync(join(club, "gry", "brody", "pl", "most.md"));
  await build();
  expect(readFileSync(join(club, "dist", "third-party-notices.txt"), "utf8")).toMatch(
    /^dictionary-pl .*^pdfjs-dist .*^react .*^tesseract\.js-core /ms,
  );

  const site = await serveSite(join(club, "dist"), { base: "/zasady/" });
  await open(page, `${site.url}pl/`);
  await expectReadyOffline(page);
  await cutOff(page, site);
  await open(page, `${site.url}pl/brody/?q=przeprawie`);
  await page.locator('[data-query="przeprawie"] a').click();
  await expect(page.locator("main h1")).toHaveText("Bród");

  writeFileSync(join(club, "errata.txt"), "2.1 Promy\nProm przewozi jeden oddział na turę.\n");
  await run(club, command(club), "import", "errata.txt", "--out", "gry/promy");
  expect((await run(club, command(club), "check", "--content", "gry")).stdout).toContain("2 games");

  const sheet = printPage("# 3.1 Tratwy\nTratwa unosi jeden wóz albo dwa oddziały.", {
    font: "Fira Sans",
    points: 10,
    columns: 1,
    paper: [110, 60],
  });
  writeFileSync(join(club, "strona.png"), sheet.toBuffer("image/png"));
  const before = readdirSync(club);
  await run(club, command(club), "import", "strona.png", "--out", "gry/tratwy");
  expect(readFileSync(join(club, "gry", "tratwy", "pl", "tratwy.md"), "utf8")).toContain("unosi jeden wóz");
  expect(readdirSync(club)).toEqual(before);
  rmSync(club, { recursive: true });
});

test("installed from a git address, the command builds a club's site", async () => {
  const club = clubFolder();
  const repository = join(club, "repository");
  const tracked = (await run(PACKAGE_ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"))
    .stdout;
  for (const path of tracked.split("\0").filter((name) => name && existsSync(join(PACKAGE_ROOT, name)))) {
    cpSync(join(PACKAGE_ROOT, path), join(repository, path));
  }
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-qm", "test");
  await install(club, "--allow-git=root", `git+${pathToFileURL(repository)}`);
  rmSync(repository, { recursive: true });

  await run(club, command(club), "build", "--content", "gry", "--base", "/zasady/");
  const html = readFileSync(join(club, "dist", "pl", "brody", "brod", "index.html"), "utf8");
  expect(html).toContain("Przeprawa kosztuje");
  expect(html).toContain('href="/zasady/pl/brody/"');
  rmSync(club, { recursive: true });
});
