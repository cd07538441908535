/**
 * Search in Chromium at 360 px, with the page and the worker both four times slower, from an edit of the field to its
 * painted results. The app takes turns with the floor: the same page without scripts, given the same rows as ready HTML.
 * Every 40th of Lee's labelled queries is typed with 150 to 440 ms between keys, beginning in turn over the last one, on
 * a rule's page and in an emptied field. Every 8th then replaces the one before in a single edit, and last come 2,000
 * characters of a rule. scripts/bench/search/large-game.ts says how Lee is grown. The heap is measured in Node.
 */
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "#cli/chromium/find.ts";
import { compileGames } from "#cli/content/compile-content.ts";
import { loadLemmatiser } from "#cli/dictionary/load-lemmatiser.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { buildSite } from "#cli/site/build-site.ts";
import { type CompiledLanguage, PACK_FORMAT } from "#core/model/pack.ts";
import { plainText } from "#core/model/passages.ts";
import { buildIndex } from "#core/search/build-index.ts";
import { type Measurement, median, percentile } from "#scripts/bench/measurement.ts";
import { heapOf } from "#scripts/bench/search/heap.ts";
import { type PackJson, slowSearchWorker, type TypingTimes, timeTyping } from "#scripts/bench/search/keystrokes.ts";
import { largeGame } from "#scripts/bench/search/large-game.ts";
import { readAllQuerySets } from "#scripts/bench/search/query-sets.ts";
import { inTemporaryFolder } from "#scripts/bench/site/workspace.ts";

const GAME = "lee";

async function packFiles(languages: CompiledLanguage[]): Promise<PackJson> {
  const { text } = languages[0] as CompiledLanguage;
  const index = buildIndex(languages, await loadLemmatiser());
  return { text: JSON.stringify({ format: PACK_FORMAT, hash: "", ...text }), index: JSON.stringify(index) };
}

function againstFloor(name: string, { app, floor }: TypingTimes): Measurement[] {
  return [
    { name: `${name}, median of ${app.length}`, value: median(app), unit: "ms" },
    { name: `${name}, on the floor`, value: median(floor), unit: "ms" },
    { name: `${name}, against the floor`, value: median(app) / median(floor), unit: "x", atMost: 1.5 },
  ];
}

export function measure(): Promise<Measurement[]> {
  return inTemporaryFolder(async (folder) => {
    const content = join(BUNDLED_CONTENT, GAME);
    const languages = (await compileGames(content))[0]?.languages ?? [];
    const rules = languages[0]?.text.rules ?? [];
    const all = (await readAllQuerySets()).filter(({ game }) => game === GAME).map(({ query }) => query);
    const typed = all.filter((_, place) => place % 40 === 0);
    const replaced = all.filter((_, place) => place % 8 === 1);
    const pasted = plainText(rules.flatMap((rule) => rule.body))
      .replaceAll("\n", " ")
      .slice(0, 2000);

    const out = join(folder, "site");
    await buildSite({ content, out });
    await slowSearchWorker(out);
    const browser = await chromium.launch(launchOptions());
    const measurements: Measurement[] = [];
    try {
      for (const ruleCount of [rules.length, 5000]) {
        const pack = await packFiles(largeGame(languages, ruleCount));
        const typing = { site: out, address: `pl/${GAME}/`, pack, typed, replaced, pasted };
        const { keys, queries, paste } = await timeTyping(browser, typing);
        const name = `${ruleCount} rules:`;
        measurements.push(
          ...againstFloor(`${name} a key`, keys),
          ...againstFloor(`${name} a new query`, queries),
          { name: `${name} a key, 95th percentile`, value: percentile(keys.app, 0.95), unit: "ms", atMost: 200 },
          { name: `${name} 2,000 characters pasted`, value: median(paste.app), unit: "ms", atMost: 200 },
        );
      }
    } finally {
      await browser.close();
    }
    const tenfold = 10 * rules.length;
    const heap = heapOf(await packFiles(largeGame(languages, tenfold)), all);
    return [
      ...measurements,
      { name: `${tenfold} rules: heap after ${all.length} queries`, value: heap, unit: "MB", atMost: 50 },
    ];
  });
}
