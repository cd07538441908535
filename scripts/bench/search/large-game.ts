import dictionary from "dictionary-pl";
import type { CompiledLanguage } from "#core/model/pack.ts";

/** In each copy of a rule, one long word in this many is traded for another. */
const TRADED_ONE_IN = 16;

const headwords = new TextDecoder().decode(dictionary.dic).match(/^\p{Ll}{6,}(?=\/)/gmu) ?? [];

function hashOf(text: string): number {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 0, 2166136261);
}

/** Running text lies in arrays; a node's own strings, such as its type or a link's target, stay as they are. */
function reworded<Value>(value: Value, copy: number): Value {
  const trade = (word: string): string => {
    const hash = hashOf(`${copy} ${word}`);
    return (hash >>> 20) % TRADED_ONE_IN === 0 ? (headwords[hash % headwords.length] ?? word) : word;
  };
  return JSON.parse(JSON.stringify(value), (key, field) =>
    typeof field === "string" && /^(\d+|title)$/.test(key) ? field.replace(/\p{L}{6,}/gu, trade) : field,
  );
}

/**
 * A game grown to `ruleCount` rules by copying its own. The copies trade some words for others from the dictionary,
 * so the vocabulary grows with the text while every query still matches in every copy.
 */
export function largeGame(languages: CompiledLanguage[], ruleCount: number): CompiledLanguage[] {
  const grown = <Item extends { id: string }>(items: Item[], copies: number): Item[] =>
    Array.from({ length: copies }, (_, copy) =>
      copy === 0 ? items : reworded(items, copy).map((item) => ({ ...item, id: `${item.id}-${copy}` })),
    ).flat();
  return languages.map(({ text, vocabulary }) => {
    const copies = Math.ceil(ruleCount / text.rules.length);
    return {
      text: { ...text, rules: grown(text.rules, copies).slice(0, ruleCount) },
      vocabulary: { ...vocabulary, rules: grown(vocabulary.rules, copies) },
    };
  });
}
