import type { ComparedRule } from "#core/match/match-rules.ts";

/** Two editions of a made-up rulebook, and each old rule's place in the new one (none when it was removed). */
export interface TestBook {
  before: ComparedRule[];
  after: ComparedRule[];
  places: (number | undefined)[];
}

interface GeneratedRule {
  title: string;
  sentences: string[];
  origin?: number;
}

const list = (text: string): string[] => text.split(", ");
const UNITS = list("piechota, jazda, artyleria, dragonia, milicja, gwardia, eskorta, rezerwa, załoga, straż");
const TOPICS = list("Ruch, Szarża, Ostrzał, Morale, Odwrót, Pościg, Rozkazy, Osłona, Straty, Szyk, Zwiad, Zasadzka");
const PLACES = list("w lesie, na wzgórzu, przy brodzie, za murem, na drodze, we wsi, na moście, w okopie, na bagnie");
const CONDITIONS = list(
  "po nieudanym teście, przed walką, w fazie ruchu, bez dowódcy, po zmroku, w kolumnie, pod ostrzałem, raz na turę",
);
const EFFECTS = list(
  "traci # kości, dostaje +# do morale, cofa się o # cale, przerzuca # kości, płaci # punkty ruchu, " +
    "strzela na # cali, zyskuje # rozkazy, zdaje test na #+, odrzuca # karty, zadaje # trafienia",
);
const RULES_PER_CHAPTER = 25;

/**
 * The book is hard on purpose. Its few phrases make every rule resemble many, titles repeat, and a fifth of the
 * rules copy their neighbour but for one sentence. Ids spell section numbers, so after an insertion they name
 * other rules. The new edition removes 6% of the rules, inserts 6% (half of them near-copies), moves 4%, and
 * rewords 40% by up to half of their sentences, retitling a quarter of those.
 */
export function testBook(size: number, seed: number): TestBook {
  let state = seed;
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const below = (limit: number): number => Math.floor(random() * limit);
  const pick = (words: string[]): string => words[below(words.length)] ?? "";
  const title = (): string => `${pick(TOPICS)}: ${pick(UNITS)}`;
  const sentence = (): string =>
    `${pick(UNITS)} ${pick(PLACES)} ${pick(CONDITIONS)} ${pick(EFFECTS).replace("#", `${2 + below(5)}`)}.`;
  const fresh = (): GeneratedRule => ({ title: title(), sentences: Array.from({ length: 2 + below(5) }, sentence) });
  const nearCopy = ({ sentences }: GeneratedRule): GeneratedRule => ({
    title: title(),
    sentences: sentences.with(below(sentences.length), sentence()),
  });
  const reworded = (draft: GeneratedRule): GeneratedRule => {
    const sentences = draft.sentences.map((text) => (random() < 0.3 ? text.replace(/\d/, `${7 + below(3)}`) : text));
    for (let edits = 1 + below(sentences.length / 2); edits > 0; edits -= 1) {
      sentences.splice(below(sentences.length), below(3) > 0 ? 1 : 0, sentence());
    }
    return { ...draft, title: random() < 0.25 ? title() : draft.title, sentences };
  };

  const olds: GeneratedRule[] = [];
  for (let origin = 0; origin < size; origin += 1) {
    const last = olds.at(-1);
    olds.push({ ...(last && random() < 0.2 ? nearCopy(last) : fresh()), origin });
  }
  const news = olds.flatMap((draft) => [
    ...(random() < 0.06 ? [] : [random() < 0.4 ? reworded(draft) : draft]),
    ...(random() < 0.06 ? [random() < 0.5 ? nearCopy(draft) : fresh()] : []),
  ]);
  for (let moves = size * 0.04; moves > 0; moves -= 1) {
    news.splice(below(news.length), 0, ...news.splice(below(news.length), 1));
  }

  const ruleOf = (draft: GeneratedRule, index: number): ComparedRule => {
    const section = `${Math.floor(index / RULES_PER_CHAPTER) + 1}.${(index % RULES_PER_CHAPTER) + 1}`;
    return {
      id: section.replace(".", "-"),
      title: draft.title,
      sections: [section],
      body: [{ type: "paragraph", children: [draft.sentences.join(" ")] }],
    };
  };
  const placeOf = new Map(news.map(({ origin }, place) => [origin, place]));
  return { before: olds.map(ruleOf), after: news.map(ruleOf), places: olds.map(({ origin }) => placeOf.get(origin)) };
}

/** The share of old rules given the right successor or rightly none, and of inserted rules left without a predecessor. */
export function shareMatched({ after, places }: TestBook, matches: Map<number, number>): number {
  const [kept, claimed] = [new Set(places), new Set(matches.values())];
  const verdicts = [
    ...places.map((place, index) => matches.get(index) === place),
    ...[...after.keys()].filter((place) => !kept.has(place)).map((place) => !claimed.has(place)),
  ];
  return verdicts.filter(Boolean).length / verdicts.length;
}
