import type { Difference } from "#core/diff/compare-editions.ts";
import { type GameNews, newsOf } from "#core/diff/news.ts";
import { LANGUAGES, type Language } from "#core/model/language.ts";
import type { Pack } from "#core/model/pack.ts";
import { SEEN_TEXT_FORMAT, type SeenText } from "#core/records/seen-text.ts";
import { readIds, readRecord, write } from "#platform/database.ts";
import { forgetFailedLoads, listedPack, loadSitePack } from "#platform/packs.ts";

function seenId(game: string, language: Language): string {
  return `${game}/${language}`;
}

/** A language that cannot be loaded now is left out, and the page that needs it may try again. */
async function loadPacks(game: string, languages: readonly Language[]): Promise<Pack[]> {
  const packs = languages.map((language) => loadSitePack(game, language).catch(forgetFailedLoads));
  return (await Promise.all(packs)).flatMap((pack) => pack ?? []);
}

function snapshotOf({ game, language, hash, rules }: Pack): SeenText {
  return {
    id: seenId(game.id, language),
    format: SEEN_TEXT_FORMAT,
    updatedAt: Date.now(),
    hash,
    rules: rules.map(({ id, title, sections, body, erratum }) => ({ id, title, sections, body, erratum })),
  };
}

/** Stores the packs' texts as seen, and forgets those under the `outdated` ids. */
function remember(packs: Pack[], outdated: string[] = []): Promise<void> {
  return write(["seen"], (transaction) => {
    const store = transaction.objectStore("seen");
    return Promise.all([
      ...outdated.map((id) => store.delete(id)),
      ...packs.map((pack) => store.put(snapshotOf(pack))),
    ]);
  });
}

export async function openedGames(): Promise<Set<string>> {
  return new Set((await readIds("seen")).map((id) => id.slice(0, id.lastIndexOf("/"))));
}

/** Compares a bundled game with its stored texts, in every language. Where nothing is new, it stores today's. */
export async function findNews(game: string): Promise<GameNews> {
  const seen = new Map<Language, SeenText | undefined>();
  const differences: Partial<Record<Language, Difference[]>> = {};
  for (const language of LANGUAGES) {
    const text = await readRecord("seen", seenId(game, language));
    if (text && text.format > SEEN_TEXT_FORMAT) throw new Error("A later release stored this text.");
    if (text && text.hash === (await listedPack(game, language))?.hash) differences[language] = [];
    else seen.set(language, text);
  }
  const packs = await loadPacks(game, [...seen.keys()]);
  for (const { language, rules } of packs) {
    const text = seen.get(language);
    if (!text) continue;
    const { compareEditions } = await import("#core/diff/compare-editions.ts");
    differences[language] = compareEditions(text.rules, rules).differences;
  }
  const news = newsOf(differences, packs[0]?.game.language);
  const settled = packs.filter(({ language }) => news[language].length === 0);
  // A full disk is no reason to keep the news from the reader.
  if (settled.length > 0) await remember(settled).catch(() => undefined);
  return news;
}

/** Changes that were read in one language are no news in the other. */
export async function rememberAsSeen(game: string): Promise<void> {
  const everyLanguage = LANGUAGES.map((language) => seenId(game, language));
  await remember(await loadPacks(game, LANGUAGES), everyLanguage);
}
