import Fuse from "fuse.js";
import MiniSearch from "minisearch";
import type { CompiledLanguage } from "#core/model/pack.ts";
import { plainText } from "#core/model/passages.ts";
import { fold } from "#core/text/fold.ts";
import { polishStem } from "#core/text/polish-root.ts";
import { isIgnored, isWeak } from "#core/text/stop-words.ts";
import { keyOf, wordsOf } from "#core/text/words.ts";

/** Gives the ids of the rules found, best first. */
export type Finder = (query: string) => string[];

interface Document {
  id: string;
  title: string;
  sections: string;
  names: string;
  text: string;
}

/** The rivals get what we get of a rule: its Polish text, and its titles, aliases and questions in both languages. */
function documentsOf(languages: CompiledLanguage[]): Document[] {
  return (languages[0]?.text.rules ?? []).map(({ id, title, sections, body }, place) => ({
    id,
    title: fold(title),
    sections: sections.join(" "),
    names: fold(
      languages
        .flatMap(({ text, vocabulary }) => {
          const { aliases = [], questions = [] } = vocabulary.rules.find((rule) => rule.id === id) ?? {};
          return [text.rules[place]?.title, ...aliases, ...questions];
        })
        .join("\n"),
    ),
    text: fold(plainText(body)),
  }));
}

function tellingWords(text: string): string[] {
  return wordsOf(text)
    .map((word) => keyOf(word.text))
    .filter((key) => !isIgnored(key) && !isWeak(key));
}

/** Tuned: folded, question words dropped, endings cut, matched anywhere in the text and word by word. */
export function tunedFuse(languages: CompiledLanguage[]): Finder {
  const fuse = new Fuse(documentsOf(languages), {
    keys: [{ name: "title", weight: 3 }, { name: "sections", weight: 3 }, { name: "names", weight: 2 }, "text"],
    useTokenSearch: true,
    ignoreLocation: true,
    threshold: 0.25,
  });
  return (query) => fuse.search(tellingWords(query).map(polishStem).join(" ")).map(({ item }) => item.id);
}

/** Tuned: folded, question words dropped, endings cut, prefixes and typos allowed, titles and names boosted. */
export function tunedMiniSearch(languages: CompiledLanguage[]): Finder {
  const miniSearch = new MiniSearch<Document>({
    fields: ["title", "sections", "names", "text"],
    tokenize: tellingWords,
    processTerm: polishStem,
    searchOptions: { prefix: true, fuzzy: 0.2, boost: { title: 2, sections: 10, names: 2 } },
  });
  miniSearch.addAll(documentsOf(languages));
  return (query) => miniSearch.search(query).map(({ id }) => id);
}
