import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { buildSite } from "#cli/site/build-site.ts";
import { BUNDLED_SITE, buildTestSite, SMALL_SITE } from "./sites.ts";
import { smallGame } from "./small-game.ts";

export default async function globalSetup() {
  await buildSite({ content: BUNDLED_CONTENT, out: BUNDLED_SITE });
  await rm(dirname(SMALL_SITE), { recursive: true, force: true });
  await buildTestSite(dirname(SMALL_SITE), smallGame());
}
