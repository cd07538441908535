/** The longest ending goes that leaves three letters, and then the longest suffix that leaves four. */
const INFLECTION = /(?<=...)(?:ami|ach|ego|emu|ych|ich|ymi|imi|owi|ow|om|em|am|ej|ym|im|esz|asz|isz|ysz|[aeiouy])$/;

const DERIVATION =
  /(?<=....)(?:[oiy]w[ay](?:c|l|n|ni)|owuj|[aeu]jac|[ae]ni|[ei]?[ae]ci|osci?|ow(?:sk|n)?|ac[jy]j?n?|nie?c|n[ai][clt]|niet|[aeiy]c|(?<!rz)al|[eiy]l|[ao]n|arz|nik|uj|ac|sk|n|i)$/;

const VERB_PREFIX = /^(?:przy|prze|roz|pod|od|ob|do|na|po|wy|za|ze|[osuwz])/;

const SHORTEST_ROOT = 4;

/** A folded word less its ending: a guess at what its forms share, for words that the dictionary cannot inflect. */
export function polishStem(key: string): string {
  return key.replace(INFLECTION, "");
}

/**
 * What a family of folded Polish words shares: szarża, szarżować and szarżujący all give "szarz". Sounds that alternate
 * within a family are levelled, so the root is a key and not always a piece of the word: ostrzał and ostrzelać meet.
 */
export function polishRoot(key: string): string {
  const root = polishStem(key).replace(DERIVATION, "");
  if (root.length < SHORTEST_ROOT) return root;
  const levelled = root
    .replace(/(?<=...)(?:cz|ecz|e)k$/, "k")
    .replace(/szcz$/, "sc")
    .replace(/cz$/, "k")
    .replace(/dzi?$/, "d");
  return levelled.length > SHORTEST_ROOT ? levelled.replace(/i?[aeo](?=[^aeiouy]+$)/, "a") : levelled;
}

/** A root as it is and less the prefix that mostly marks a verb's aspect: ostrzał is related to strzelać. */
export function relatedRootsOf(root: string): string[] {
  const bare = root.replace(VERB_PREFIX, "");
  return bare !== root && bare.length >= SHORTEST_ROOT ? [root, bare] : [root];
}
