/**
 * Search in Chromium at 360 px, with the page and the worker both four times slower. Every 40th of Lee's labelled
 * queries is typed with 150 to 440 ms between keys, and each key is timed until its results are painted. Queries begin
 * in turn over the last one, on a rule's page and in an emptied field. Then 2,000 characters of a rule are pasted.
 * scripts/bench/search/large-game.ts says how Lee is grown. The heap is measured in Node.
 */
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "#cli/chromium/find.ts";
import { compileGames } from "#cli/content/compile-content.ts";
import { loadLemmatiser } from "#cli/dictionary/load-lemmatiser.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { buildSite } from "#cli/site/build-site.ts";
import { type CompiledLanguage, PACK_FORMAT } from "#core/model/pack.ts";
import { packJson } from "#core/model/pack-json.ts";
import { plainText } from "#core/model/passages.ts";
import { buildIndex } from "#core/search/build-index.ts";
import { type Figure, median, percentile } from "#scripts/bench/figure.ts";
import { heapOf } from "#scripts/bench/search/heap.ts";
import { type PackJson, slowSearchWorker, timeTyping } from "#scripts/bench/search/keystrokes.ts";
import { largeGame } from "#scripts/bench/search/large-game.ts";
import { readAllQuerySets } from "#scripts/bench/search/query-sets.ts";
import { inTemporaryFolder } from "#scripts/bench/site/workspace.ts";

const GAME = "lee";

async function packFiles(languages: CompiledLanguage[]): Promise<PackJson> {
  const { text } = languages[0] as CompiledLanguage;
  const index = buildIndex(languages, text.language, await loadLemmatiser());
  return { text: packJson({ format: PACK_FORMAT, hash: "", ...text }), index: JSON.stringify(index) };
}

export function measure(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const content = join(BUNDLED_CONTENT, GAME);
    const languages = (await compileGames(content))[0]?.languages ?? [];
    const rules = languages[0]?.text.rules ?? [];
    const all = (await readAllQuerySets()).filter(({ game }) => game === GAME).map(({ query }) => query);
    const queries = all.filter((_, place) => place % 40 === 0);
    const pasted = plainText(rules.flatMap((rule) => rule.body))
      .replaceAll("\n", " ")
      .slice(0, 2000);

    const out = join(folder, "site");
    await buildSite({ content, out });
    await slowSearchWorker(out);
    const browser = await chromium.launch(launchOptions());
    const figures: Figure[] = [];
    try {
      const tenfold = 10 * rules.length;
      for (const [ruleCount, atMost] of [
        [rules.length, 100],
        [tenfold, 100],
        [5000, 200],
      ] as const) {
        const pack = await packFiles(largeGame(languages, ruleCount));
        const { keys, paste } = await timeTyping(browser, { site: out, address: `pl/${GAME}/`, pack, queries, pasted });
        figures.push(
          {
            name: `${ruleCount} rules: key to painted results, median of ${keys.length}`,
            value: median(keys),
            unit: "ms",
          },
          {
            name: `${ruleCount} rules: key to painted results, p95`,
            value: percentile(keys, 0.95),
            unit: "ms",
            atMost,
          },
          { name: `${ruleCount} rules: 2,000 characters pasted`, value: paste, unit: "ms", atMost: 200 },
        );
        if (ruleCount !== tenfold) continue;
        figures.push({
          name: `${ruleCount} rules: heap after ${all.length} queries`,
          value: heapOf(pack, all),
          unit: "MB",
          atMost: 50,
        });
      }
    } finally {
      await browser.close();
    }
    return figures;
  });
}
