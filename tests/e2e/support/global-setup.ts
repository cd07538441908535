import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { buildSite } from "#cli/site/build-site.ts";
import { BUNDLED_SITE } from "./sites.ts";

export default async function globalSetup() {
  await buildSite({ content: BUNDLED_CONTENT, out: BUNDLED_SITE });
}
