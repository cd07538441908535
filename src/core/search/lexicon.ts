import { stemmer } from "stemmer";
import type { Language } from "#core/model/language.ts";
import { append, groupBy } from "#core/text/group.ts";
import { polishRoot, relatedRootsOf } from "#core/text/polish-root.ts";
import { hasMoreBits, letterBits, slipsBetween, slipsToBeginnings, soundOf } from "#core/text/slips.ts";
import { Memo } from "./memo.ts";
import type { StoredLexicon, TermId } from "./search-index.ts";

interface Entry {
  term: TermId;
  language: Language;
  stem: string;
  endings: Set<string>;
  root: string;
  stemSound: string;
  stemLetters: number;
  endingSounds: string[];
}

interface Slip {
  term: TermId;
  slips: number;
}

const MOST_SLIPS_KEPT = 200;

const termsOf = (entries: Entry[] = []): TermId[] => entries.map((entry) => entry.term);

/** Finds a game's lemmas from a folded word: as a form, a beginning, a relative or a misspelling. */
export class SearchLexicon {
  readonly #entries: Entry[] = [];
  readonly #byStem: Map<string, Entry[]>;
  readonly #byInitial: Map<string, Entry[]>;
  readonly #byEnglishRoot: Map<string, Entry[]>;
  readonly #byPolishKin = new Map<string, Entry[]>();
  readonly #slips = new Memo<Slip[]>(MOST_SLIPS_KEPT);

  constructor(stored: StoredLexicon) {
    const paradigms = stored.paradigms.map((paradigm) => paradigm.split(" "));
    const shared = paradigms.map((endings) => ({ endings: new Set(endings), endingSounds: endings.map(soundOf) }));
    for (const { language, stems, paradigms: numbers } of stored.parts) {
      stems.forEach((stem, place) => {
        const number = numbers[place] ?? 0;
        const lemma = stem + (paradigms[number]?.[0] ?? "");
        const stemSound = soundOf(stem);
        this.#entries.push({
          term: this.#entries.length,
          language,
          stem,
          root: language === "pl" ? polishRoot(lemma) : stemmer(lemma),
          stemSound,
          stemLetters: letterBits(stemSound),
          ...(shared[number] ?? { endings: new Set(), endingSounds: [] }),
        });
      });
    }
    const byLanguage = groupBy(this.#entries, (entry) => entry.language);
    this.#byStem = groupBy(this.#entries, (entry) => entry.stem);
    this.#byInitial = groupBy(this.#entries, (entry) => entry.stem.charAt(0));
    this.#byEnglishRoot = groupBy(byLanguage.get("en") ?? [], (entry) => entry.root);
    for (const entry of byLanguage.get("pl") ?? [])
      for (const kin of relatedRootsOf(entry.root)) append(this.#byPolishKin, kin, entry);
  }

  get size(): number {
    return this.#entries.length;
  }

  languageOf(term: TermId): Language | undefined {
    return this.#entries[term]?.language;
  }

  /** Folded, the lemma's own first. */
  formsOf(term: TermId): string[] {
    const { stem = "", endings = [] } = this.#entries[term] ?? {};
    return [...endings].map((ending) => stem + ending);
  }

  /** The lemmas that have this very form. */
  withForm(key: string): TermId[] {
    const terms: TermId[] = [];
    for (let cut = 0; cut <= key.length; cut++) {
      for (const entry of this.#byStem.get(key.slice(0, cut)) ?? []) {
        if (entry.endings.has(key.slice(cut))) terms.push(entry.term);
      }
    }
    return terms;
  }

  /** English forms are stored only as the game uses them; the others are known by their stem. */
  withEnglishStem(key: string): TermId[] {
    return termsOf(this.#byEnglishRoot.get(stemmer(key)));
  }

  beginningWith(key: string): TermId[] {
    const goesOn = ({ stem, endings }: Entry): boolean =>
      key.startsWith(stem) && [...endings].some((ending) => ending.startsWith(key.slice(stem.length)));
    const candidates = [...(this.#byInitial.get("") ?? []), ...(this.#byInitial.get(key.charAt(0)) ?? [])];
    return termsOf(candidates.filter((entry) => entry.stem.startsWith(key) || goesOn(entry)));
  }

  /** The Polish root of a lemma; none for an English one. */
  rootOf(term: TermId): string[] {
    const entry = this.#entries[term];
    return entry?.language === "pl" ? [entry.root] : [];
  }

  /** Lemmas with this Polish root, and those that differ from it by a verb prefix. */
  relativesOf(root: string): { family: TermId[]; kin: TermId[] } {
    const [, bare] = relatedRootsOf(root);
    const above = this.#byPolishKin.get(root) ?? [];
    const below = (bare ? this.#byPolishKin.get(bare) : undefined) ?? [];
    return {
      family: termsOf(above.filter((entry) => entry.root === root)),
      kin: termsOf([...above.filter((entry) => entry.root !== root), ...below.filter((entry) => entry.root === bare)]),
    };
  }

  /** The lemmas with a form at most `most` slips away, or with one that begins so if the word is `unfinished`. */
  near(key: string, most: number, unfinished: boolean): Slip[] {
    // A misspelt word is read again with every key that follows it.
    return this.#slips.get(`${key} ${most} ${unfinished}`, () => this.#findNear(key, most, unfinished));
  }

  #findNear(key: string, most: number, unfinished: boolean): Slip[] {
    const sound = soundOf(key);
    const letters = letterBits(sound);
    const found: Slip[] = [];
    for (const { term, stemSound, stemLetters, endingSounds } of this.#entries) {
      const beginning = unfinished ? stemSound.slice(0, sound.length) : stemSound;
      if (beginning.length > sound.length + most) continue;
      if (
        hasMoreBits(
          (beginning === stemSound ? stemLetters : letterBits(beginning)) & ~letters,
          unfinished ? most + 1 : most,
        )
      )
        continue;
      let slips = unfinished ? Math.min(...slipsToBeginnings(sound, stemSound)) : Number.POSITIVE_INFINITY;
      if (stemSound.length <= most + 1 || Math.min(...slipsToBeginnings(stemSound, sound)) <= most) {
        for (const ending of endingSounds) {
          const lengthsDiffer = Math.abs(stemSound.length + ending.length - sound.length) > most;
          if (lengthsDiffer || hasMoreBits(letters & ~(stemLetters | letterBits(ending)), most)) continue;
          slips = Math.min(slips, slipsBetween(sound, stemSound + ending));
        }
      }
      if (slips <= most) found.push({ term, slips });
    }
    return found;
  }
}
